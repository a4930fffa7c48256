import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { env, InferenceSession, Tensor } from 'onnxruntime-web'

export { Tensor, type InferenceSession }

/** WebAssembly, for the same answers on every platform. A second thread takes a fifth off a sheet's time. */
export async function openSession(file: string): Promise<InferenceSession> {
  env.wasm.numThreads = Math.min(2, availableParallelism())
  env.logLevel = 'error'
  return InferenceSession.create(await readFile(file), { executionProviders: ['wasm'], logSeverityLevel: 3 })
}
