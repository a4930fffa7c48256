// Loaded ahead of the reader's process: its first job never yields, as a long one does not.
const send = process.send?.bind(process)
if (send) {
  process.send = ({ id }) => {
    send({ id, kind: 'progress', share: 0 })
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20_000)
    console.error('It outlived its parent')
    process.exit()
  }
}
