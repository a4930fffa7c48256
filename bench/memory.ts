import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

/** Linux shares each common page out among its users. Elsewhere it counts in full for each, which overstates. */
function kilobytesOf(pid: number, resident: number): number {
  try {
    return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? resident)
  } catch {
    return resident
  }
}

/** The megabytes that a process and all of its descendants hold now. */
export function megabytesOfTree(root: number): number {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number) as [pid: number, parent: number, resident: number])
  const sum = ([pid, , resident]: (typeof processes)[number]): number =>
    processes
      .filter(([, parent]) => parent === pid)
      .reduce((total, child) => total + sum(child), kilobytesOf(pid, resident))
  return (sum(processes.find(([pid]) => pid === root)!) * 1024) / 1e6
}
