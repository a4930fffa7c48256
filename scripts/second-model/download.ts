import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { renameSync } from '../../src/main/rename.ts'
import type { PinnedFile } from './published.ts'

interface Download {
  /** The address of the folder that holds the files. */
  from: string
  files: PinnedFile[]
  folder: string
  /** From 0 to 1. */
  onProgress?: (share: number) => void
  /** How long the server may send nothing. */
  patienceSeconds?: number
}

const matches = (content: Uint8Array, { sha256 }: PinnedFile): boolean =>
  createHash('sha256').update(content).digest('hex') === sha256

export const holdsFiles = (folder: string, files: PinnedFile[]): boolean =>
  files.every(
    (file) => existsSync(join(folder, file.name)) && matches(readFileSync(join(folder, file.name)), file),
  )

async function fetchFile(from: string, file: PinnedFile, seconds: number, onBytes: (count: number) => void) {
  const stall = new AbortController()
  const timer = setTimeout(() => stall.abort(), seconds * 1000)
  const chunks: Uint8Array[] = []
  const { host } = new URL(from)
  const blame = (what: string) => (error: Error) => {
    const cause = error.cause as NodeJS.ErrnoException | undefined
    const reason = stall.signal.aborted
      ? `nothing came for ${seconds} s`
      : (cause?.code ?? cause?.message ?? error.message)
    throw new Error(`${what} (${reason})`, { cause: error })
  }

  async function receive(body: AsyncIterable<Uint8Array>): Promise<void> {
    let received = 0
    for await (const chunk of body) {
      timer.refresh()
      chunks.push(chunk)
      if ((received += chunk.length) > file.bytes) return
      onBytes(chunk.length)
    }
  }

  try {
    const answer = await fetch(`${from}/${file.name}`, { signal: stall.signal }).catch(
      blame(`${host} cannot be reached`),
    )
    if (!answer.ok || !answer.body) throw new Error(`${host} refused it (${answer.status})`)
    await receive(answer.body).catch(blame('it was cut off'))
  } finally {
    clearTimeout(timer)
    stall.abort()
  }
  const content = Buffer.concat(chunks)
  if (!matches(content, file)) throw new Error(`${file.name} is not the published file`)
  return content
}

/** The folder appears whole or not at all: nothing is written until every file has been checked. */
export async function download({
  from,
  files,
  folder,
  onProgress,
  patienceSeconds = 15,
}: Download): Promise<void> {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0)
  let received = 0
  const contents = new Map<string, Buffer>()
  for (const file of files) {
    contents.set(
      file.name,
      await fetchFile(from, file, patienceSeconds, (count) => onProgress?.((received += count) / total)),
    )
  }
  const draft = `${folder}.part`
  try {
    mkdirSync(draft, { recursive: true })
    for (const [name, content] of contents) writeFileSync(join(draft, name), content)
    rmSync(folder, { recursive: true, force: true })
    renameSync(draft, folder)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}
