import { parentPort, workerData } from 'node:worker_threads'
import { copyLedger, type CopyJob } from './copy.ts'

parentPort?.postMessage(await copyLedger(workerData as CopyJob))
