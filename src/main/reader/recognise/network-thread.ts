import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import { parentPort } from 'node:worker_threads'
import type { InferenceSession } from 'onnxruntime-node'
import pLimit from 'p-limit'
import { message, type Message } from '../../../shared/messages/message.ts'
import type { NetworkAnswer, NetworkJob, Tensors } from './network-jobs.ts'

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
    return { runtime: await import('onnxruntime-node') }
  } catch (cause) {
    const runtime = await import('onnxruntime-web').catch(() => undefined)
    if (!runtime) return { problem: message('models.noRuntime', { cause: firstLineOf(cause) }) }
    runtime.env.wasm.numThreads = availableParallelism() > 2 ? 2 : 1
    return { runtime, warning: whySlow(cause) }
  }
}

const { runtime, warning, problem } = await loadRuntime()
if (runtime) runtime.env.logLevel = 'error'

const sessions = new Map<string, InferenceSession>()

/** `spent` are buffers that go with the answer, which frees them sooner than this thread's collector would. */
type Outcome = [answer: NetworkAnswer, spent?: ArrayBufferLike[]]

async function open(file: string, threads: number): Promise<Outcome> {
  if (!runtime) return [{ problem }]
  try {
    // Read here, because the native library cannot see into Electron's archive.
    const model = await readFile(file)
    const session = await runtime.InferenceSession.create(model, {
      logSeverityLevel: 3,
      intraOpNumThreads: threads,
      // Each crop has its own width, so a plan of memory for one is of no use for the next.
      enableMemPattern: false,
      // Threads spin within a run, which is quicker than waking them, but not through the work between two runs.
      extra: { session: { force_spinning_stop: '1' } },
    })
    await sessions.get(file)?.release()
    sessions.set(file, session)
    return [{ result: { warning } }, [model.buffer]]
  } catch (cause) {
    return [{ problem: message('models.cannotLoad', { file: basename(file), cause: firstLineOf(cause) }) }]
  }
}

async function run(file: string, inputs: Tensors): Promise<Outcome> {
  try {
    const feeds = Object.entries(inputs).map(([name, { data, dims }]) => [
      name,
      new runtime!.Tensor(data, dims),
    ])
    const outputs = Object.entries(await sessions.get(file)!.run(Object.fromEntries(feeds)))
    const result: Tensors = Object.fromEntries(
      outputs.map(([name, { data, dims }]) => [name, { data: data as Float32Array, dims }]),
    )
    return [{ result }, [inputs, result].flatMap((all) => Object.values(all).map(({ data }) => data.buffer))]
  } catch (error) {
    return [{ fault: firstLineOf(error) }]
  }
}

const inTurn = pLimit(1)
parentPort!.on('message', (job: NetworkJob) => {
  void inTurn(async () => {
    const [answer, spent] = await (job.kind === 'open'
      ? open(job.file, job.threads)
      : run(job.file, job.inputs))
    parentPort!.postMessage(answer, spent as ArrayBuffer[] | undefined)
  })
})
