import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import type { InferenceSession } from 'onnxruntime-node'
import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'

// The native library reads this as it loads. The app makes no request.
process.env.ORT_DISABLE_TELEMETRY = '1'

/** Two readers work side by side. The networks are small, so further threads would only wait for each other. */
const threads = Math.min(4, Math.ceil(availableParallelism() / 2))

const firstLineOf = (error: unknown): string => String((error as Error).message).split('\n')[0]!

function whySlow(error: unknown): Message | undefined {
  // No native runtime is made for an Intel Mac, so there is nothing to mend.
  if (process.platform === 'darwin' && process.arch === 'x64') return undefined
  return process.platform === 'win32'
    ? message('models.slowRuntimeOnWindows')
    : message('models.slowRuntime', { cause: firstLineOf(error) })
}

async function loadRuntime() {
  try {
    return { runtime: await import('onnxruntime-node'), warning: undefined }
  } catch (cause) {
    const runtime = await import('onnxruntime-web').catch(() => {
      throw new InputError(message('models.noRuntime', { cause: firstLineOf(cause) }), { cause })
    })
    runtime.env.wasm.numThreads = Math.min(2, threads)
    return { runtime, warning: whySlow(cause) }
  }
}

const { runtime, warning } = await loadRuntime()
runtime.env.logLevel = 'error'

/** Set when WebAssembly has taken over from a native runtime that should have loaded. */
export const runtimeWarning: Message | undefined = warning

export const { Tensor } = runtime
export type { InferenceSession }

/** Rejects with an `InputError` that names the file. */
export async function openSession(file: string): Promise<InferenceSession> {
  try {
    // Read here, because the native library cannot see into Electron's archive.
    return await runtime.InferenceSession.create(await readFile(file), {
      logSeverityLevel: 3,
      intraOpNumThreads: threads,
      // Each crop has its own width, so a plan of memory for one is of no use for the next.
      enableMemPattern: false,
      // Threads spin within a run, which is quicker than waking them, but not through the work between two runs.
      extra: { session: { force_spinning_stop: '1' } },
    })
  } catch (cause) {
    const facts = { file: basename(file), cause: firstLineOf(cause) }
    throw new InputError(message('models.cannotLoad', facts), { cause })
  }
}
