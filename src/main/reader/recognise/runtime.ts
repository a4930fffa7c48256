import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import type { InferenceSession } from 'onnxruntime-node'

// The native library reads this as it loads. The app makes no request.
process.env.ORT_DISABLE_TELEMETRY = '1'

/** The networks are small, so further threads would only wait for each other. */
const threads = Math.min(4, availableParallelism())

/** Several times slower, for a system that the native package has no binary for, such as an Intel Mac. */
async function loadWebAssembly() {
  const runtime = await import('onnxruntime-web')
  runtime.env.wasm.numThreads = Math.min(2, threads)
  return runtime
}

const runtime = await import('onnxruntime-node').catch(loadWebAssembly)
runtime.env.logLevel = 'error'

export const { Tensor } = runtime
export type { InferenceSession }

export async function openSession(file: string): Promise<InferenceSession> {
  // Read here, because the native library cannot see into Electron's archive.
  return runtime.InferenceSession.create(await readFile(file), {
    logSeverityLevel: 3,
    intraOpNumThreads: threads,
    // Each crop has its own width, so a plan of memory for one is of no use for the next.
    enableMemPattern: false,
    // Threads spin within a run, which is quicker than waking them, but not through the work between two runs.
    extra: { session: { force_spinning_stop: '1' } },
  })
}
