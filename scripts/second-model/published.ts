export interface PinnedFile {
  name: string
  bytes: number
  sha256: string
}

/** HF_ENDPOINT is Hugging Face's own setting for a mirror. The hashes hold wherever the files come from. */
export const publishedAt = (hub = process.env.HF_ENDPOINT || 'https://huggingface.co'): string =>
  `${hub.replace(/\/$/, '')}/PaddlePaddle/PP-OCRv6_small_rec_onnx/resolve/b8f84f0b80c529de40b4fbb3544b84fa7233a513`

export const publishedFiles: PinnedFile[] = [
  {
    name: 'inference.yml',
    bytes: 150_579,
    sha256: 'ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1',
  },
  {
    name: 'inference.onnx',
    bytes: 21_159_378,
    sha256: '5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634',
  },
]
