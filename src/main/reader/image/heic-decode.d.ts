// The published types lack the sizes and `dispose`.
declare module 'heic-decode' {
  interface Picture {
    width: number
    height: number
    decode(): Promise<{ width: number; height: number; data: Uint8ClampedArray }>
  }
  const heic: { all(input: { buffer: Uint8Array }): Promise<Picture[] & { dispose(): void }> }
  export default heic
}
