import type { Message } from '../../../shared/messages/message.ts'

export interface Tensor {
  data: Float32Array
  dims: readonly number[]
}

export type Tensors = Record<string, Tensor>

/** What a thread of networks is asked. A network is known by its file. */
export type NetworkJob =
  { kind: 'open'; file: string; threads: number } | { kind: 'run'; file: string; inputs: Tensors }

export interface NetworkResults {
  /** `warning` is set when WebAssembly has taken over from a native runtime that should have loaded. */
  open: { warning?: Message }
  run: Tensors
}

/** A thread answers its jobs in turn. */
export type NetworkAnswer =
  { result: NetworkResults[NetworkJob['kind']] } | { problem: Message } | { fault: string }
