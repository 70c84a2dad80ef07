import socket
import ssl
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import BestAvailableEncryption, Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID

from tests.web.host_end import UNVERIFIED, Cupboard, secure_url
from tests.web.test_addresses import adapters, wifi  # noqa: F401
from voice_host.errors import InputError
from voice_host.store.certificate import local_certificate, own_certificate

NOW = datetime.now(UTC)
NAMES = (x509.DNSName("*.home.example"), x509.DNSName("Games.example"))


def own_files(folder, names=NAMES, days=90, password=None):
    folder.mkdir(exist_ok=True)
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=mine")
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, NOW - timedelta(9), NOW + timedelta(days))
    draft = draft.add_extension(x509.SubjectAlternativeName(names), critical=False) if names else draft
    (folder / "own.crt").write_bytes(draft.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM))
    lock = BestAvailableEncryption(password) if password else NoEncryption()
    (folder / "own.key").write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, lock))
    return folder / "own.crt", folder / "own.key"


def test_the_local_certificate_meets_apples_rules_and_only_its_owner_reads_the_key(tmp_path):
    made = local_certificate(tmp_path)
    certificate = x509.load_pem_x509_certificate(made.file.read_bytes())
    extension = certificate.extensions.get_extension_for_class
    assert certificate.not_valid_before_utc < NOW - timedelta(1)
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc <= timedelta(825)
    assert extension(x509.SubjectAlternativeName).value.get_values_for_type(x509.DNSName) == ["localhost"]
    assert list(extension(x509.ExtendedKeyUsage).value) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert not extension(x509.BasicConstraints).value.ca
    assert made.key.stat().st_mode & 0o777 == 0o600


def test_it_is_kept_until_it_nears_its_end_or_is_damaged(tmp_path):
    def on(day):
        return local_certificate(tmp_path, NOW + timedelta(day)).file.read_bytes()

    first = on(0)
    assert on(-5000) == on(780) == first  # a Raspberry Pi has no clock until it has the network
    second = on(800)
    assert second != first
    (tmp_path / "certificate.pem").write_bytes(second[:-200])
    assert on(800) not in (second, second[:-200])


def test_https_follows_the_network_with_the_same_certificate(wifi, tmp_path):  # noqa: F811
    shown = {}
    with closing(Cupboard(tmp_path, None)) as cupboard, httpx.Client(verify=UNVERIFIED, trust_env=False) as client:
        for ip in ("127.0.0.2", "127.0.0.3"):
            wifi(ip)
            cupboard.screen.check_network()
            url = httpx.URL(secure_url(client, cupboard.screen.invitation.table_url))
            assert url.host == ip and client.get(url).status_code == 200
            shown[ip] = ssl.get_server_certificate((ip, url.port))
    assert len(set(shown.values())) == 1


def test_another_port_is_found_if_the_secure_one_is_taken(tmp_path):
    with closing(Cupboard(tmp_path)) as cupboard, httpx.Client(verify=UNVERIFIED, trust_env=False) as client:
        port = httpx.URL(secure_url(client, cupboard.table)).port
        cupboard.close()
        with socket.create_server(("127.0.0.1", port)):
            cupboard.start()
            assert client.get(url := httpx.URL(secure_url(client, cupboard.table))).is_success and url.port != port


def test_ones_own_certificate_is_served_under_its_names_with_no_page_about_a_warning(tmp_path):
    file, key = own_files(tmp_path)
    with (
        closing(Cupboard(tmp_path, certificate=own_certificate(file, key))) as cupboard,
        httpx.Client(verify=ssl.create_default_context(cafile=file), trust_env=False) as client,
    ):
        onward = httpx.URL(client.get(f"{cupboard.table}/speaker").headers["location"])
        assert (onward.scheme, onward.host, onward.fragment) == ("https", "games.example", "speaker")
        statuses = [
            client.get(
                onward.copy_with(host="127.0.0.1"),
                headers={"Host": f"{name}:{onward.port}"},
                extensions={"sni_hostname": "games.example"},
            ).status_code
            for name in ("games.example", "pi.home.example", "a.pi.home.example", "home.example", "other.example")
        ]
    assert statuses == [200, 200, 400, 400, 400] and not (tmp_path / "certificate.pem").exists()


def test_an_address_in_the_certificate_is_preferred_and_a_star_or_localhost_leads_nowhere(tmp_path):
    address = x509.IPAddress(IPv4Address("10.0.0.5"))
    certificate = own_certificate(*own_files(tmp_path, (*NAMES, address)))
    assert [certificate.trusted_name(ip) for ip in ("10.0.0.5", "10.0.0.6")] == ["10.0.0.5", "games.example"]
    certificate = own_certificate(*own_files(tmp_path, (NAMES[0], x509.DNSName("localhost"), address)))
    assert certificate.trusted_name("10.0.0.6") is None


def test_bad_files_are_refused_with_the_cure(tmp_path):
    file, key = own_files(tmp_path)
    cases = {
        "Cannot read .* Give --certificate": (tmp_path / "none", key),
        "Cannot read .* Give --key": (file, tmp_path),
        "holds no certificate. Give": (key, file),
        "holds no private key. Give": (file, file),
        "Give --key the one that the certificate was made with": (file, own_files(tmp_path / "other")[1]),
        "has a password. Make a copy": own_files(tmp_path / "locked", password=b"word"),
        "ran out on .* Renew it": own_files(tmp_path / "old", days=-1),
        "no subjectAltName.* Make one": own_files(tmp_path / "nameless", names=()),
    }
    for message, files in cases.items():
        with pytest.raises(InputError, match=message):
            own_certificate(*files)


def test_the_command_line_takes_both_files_or_neither(tmp_path):
    def check(*options):
        command = [sys.executable, "-m", "voice_host", "serve", "--phones", "--check", "--data-dir", tmp_path]
        return subprocess.run([*command, *options], capture_output=True, text=True)

    file, key = own_files(tmp_path)
    assert check("--certificate", file, "--key", key).returncode == 0
    refused = check("--certificate", file)
    assert refused.returncode == 2 and "go together" in refused.stderr and "Traceback" not in refused.stderr
