import { readFile } from 'node:fs/promises'
import { env, InferenceSession, Tensor } from 'onnxruntime-web'

export { Tensor, type InferenceSession }

/** WebAssembly on one thread: the same answers on every platform, and a core left for the window. */
export async function openSession(file: string): Promise<InferenceSession> {
  env.wasm.numThreads = 1
  env.logLevel = 'error'
  return InferenceSession.create(await readFile(file), { executionProviders: ['wasm'], logSeverityLevel: 3 })
}
