"""`python -m training.moonshine_graphs` writes our own graphs for Moonshine's decoder into models/.

The published one widens its vocabulary to floats at every step, holds each weight twice, and follows one line of tokens
at a time. Ours have no weights: they point into the published file, which is pinned, at each weight's offset.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from voice_host.ears.recognisers.moonshine import HEAD_WIDTH, HEADS, LAYERS, MEMORY_GRAPH, ROTATED, STEP_GRAPH
from voice_host.models.cache import ensure_model

_PUBLISHED = "decoder_model_merged_quantized.onnx"
_EMBEDDING = "model.decoder.embed_tokens.weight_merged_0"
_SMALL = 64  # bytes of a scale or a zero point, which are copied


class Graph:
    def __init__(self, published: Path) -> None:
        self._bytes, model = published.read_bytes(), onnx.load(published)
        self._stored = {tensor.name: tensor for tensor in model.graph.initializer}
        nodes = model.graph.node[0].attribute[0].g.node
        self._matrices = {node.name: node.input[1] for node in nodes if node.op_type == "MatMulInteger"}
        self._nodes: list[Any] = []
        self._tensors: dict[str, Any] = {}

    def node(self, kind: str, *inputs: str, name: str = "", **attributes: object) -> str:
        name = name or f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, value: object, kind: type = np.int64) -> str:
        name = f"c{len(self._tensors)}"
        self._tensors[name] = numpy_helper.from_array(np.array(value, kind), name)
        return name

    def weight(self, name: str) -> str:
        self._tensors[name] = stored = self._stored[name]
        if len(stored.raw_data) > _SMALL:
            self._tensors[name] = tensor = TensorProto(name=name, dims=stored.dims, data_type=stored.data_type)
            tensor.data_location = TensorProto.EXTERNAL
            place = {
                "location": _PUBLISHED,
                "offset": self._bytes.index(stored.raw_data),
                "length": len(stored.raw_data),
            }
            for key, value in place.items():
                tensor.external_data.add(key=key, value=str(value))
        return name

    def quantised(self, stem: str) -> list[str]:
        return [self.weight(f"{stem}_{part}") for part in ("quantized", "scale", "zero_point")]

    def linear(self, rows: str, layer: int, part: str, *, has_bias: bool = False) -> str:
        stem = self._matrices[f"/model/decoder/layers.{layer}/{part}/MatMul_quant"].removesuffix("_quantized")
        bias = [self.weight(f"model.decoder.layers.{layer}.{part.replace('/', '.')}.bias_merged_0")] if has_bias else []
        return self.node("DynamicQuantizeMatMul", rows, *self.quantised(stem), *bias, domain="com.microsoft")

    def normed(self, rows: str, part: str) -> str:
        return self.node("LayerNormalization", rows, self.weight(f"model.decoder.{part}.weight_merged_0"))

    def heads(self, rows: str, order: tuple[int, ...] = (1, 0, 2), name: str = "") -> str:
        split = self.node("Reshape", rows, self.constant([-1, HEADS, HEAD_WIDTH]))
        return self.node("Transpose", split, perm=order, name=name)

    def attended(self, scores: str, values: str) -> str:
        mixed = self.node("MatMul", self.node("Softmax", scores), values)
        return self.node("Reshape", self.node("Transpose", mixed, perm=(1, 0, 2)), self.constant([0, -1]))

    def save(self, path: Path, inputs: list[str], outputs: list[str]) -> None:
        def described(name: str) -> Any:
            return helper.make_tensor_value_info(
                name, TensorProto.INT64 if name == "tokens" else TensorProto.FLOAT, None
            )

        graph = helper.make_graph(
            self._nodes, path.stem, [*map(described, inputs)], [*map(described, outputs)], self._tensors.values()
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString())


def _each(*kinds: str) -> list[str]:
    return [f"{kind}{layer}" for layer in range(LAYERS) for kind in kinds]


def _write_memory(graph: Graph) -> None:
    for layer in range(LAYERS):
        graph.heads(graph.linear("states", layer, "encoder_attn/k_proj"), (1, 2, 0), f"heard_keys{layer}")
        graph.heads(graph.linear("states", layer, "encoder_attn/v_proj"), name=f"heard_values{layer}")
    graph.save(MEMORY_GRAPH, ["states"], _each("heard_keys", "heard_values"))


def _write_step(graph: Graph) -> None:
    node, (table, *scaling) = graph.node, graph.quantised(_EMBEDDING)
    quarter_turn = np.zeros((HEAD_WIDTH, HEAD_WIDTH))
    quarter_turn[:ROTATED, :ROTATED] = np.kron(np.eye(ROTATED // 2), [[0, 1], [-1, 0]])
    turn, scale = graph.constant(quarter_turn, np.float32), graph.constant(HEAD_WIDTH**-0.5, np.float32)

    def rotated(rows: str) -> str:
        return node("Add", node("Mul", rows, "cosines"), node("Mul", node("MatMul", rows, turn), "sines"))

    rows = node("DequantizeLinear", node("Gather", table, "tokens"), *scaling)
    for layer in range(LAYERS):
        normed = graph.normed(rows, f"layers.{layer}.input_layernorm")
        query, key, value = (graph.heads(graph.linear(normed, layer, f"self_attn/{part}_proj")) for part in "qkv")
        keys = node("Concat", f"past_keys{layer}", rotated(key), axis=1, name=f"keys{layer}")
        values = node("Concat", f"past_values{layer}", value, axis=1, name=f"values{layer}")
        scores = node("Mul", node("MatMul", rotated(query), node("Transpose", keys, perm=(0, 2, 1))), scale)
        rows = node(
            "Add", rows, graph.linear(graph.attended(node("Add", scores, "mask"), values), layer, "self_attn/dense")
        )

        normed = graph.normed(rows, f"layers.{layer}.post_attention_layernorm")
        query = graph.heads(graph.linear(normed, layer, "encoder_attn/q_proj"))
        heard = graph.attended(node("Mul", node("MatMul", query, f"heard_keys{layer}"), scale), f"heard_values{layer}")
        rows = node("Add", rows, graph.linear(heard, layer, "encoder_attn/dense"))

        wide = graph.linear(graph.normed(rows, f"layers.{layer}.final_layernorm"), layer, "mlp/up_proj", has_bias=True)
        halves = node("Reshape", wide, graph.constant([0, 2, -1]))
        signal, gate = (node("Gather", halves, graph.constant(half), axis=1) for half in (0, 1))
        gated = node("Mul", signal, node("Mul", gate, node("Sigmoid", gate)))
        rows = node("Add", rows, graph.linear(gated, layer, "mlp/down_proj", has_bias=True))
    vocabulary = node("Transpose", table)
    logits = node("DynamicQuantizeMatMul", graph.normed(rows, "norm"), vocabulary, *scaling, domain="com.microsoft")
    node("LogSoftmax", logits, name="log_probs")
    inputs = ["tokens", "cosines", "sines", "mask", *_each("heard_keys", "heard_values", "past_keys", "past_values")]
    graph.save(STEP_GRAPH, inputs, ["log_probs", *_each("keys", "values")])


if __name__ == "__main__":
    for write in (_write_memory, _write_step):
        write(Graph(ensure_model("moonshine-base") / _PUBLISHED))
