"""Speaker embeddings, which users know as voice prints. No speech can be played back from one."""
