import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { build } from 'vite'
import { phonePage } from './scripts/phone-page.ts'

const input = {
  desktop: 'src/main/desktop/main.ts',
  cli: 'src/main/cli/main.ts',
  reader: 'src/main/reader/process/worker.ts',
  networks: 'src/main/reader/recognise/network-thread.ts',
  backup: 'src/main/ledger/copy-worker.ts',
  jobs: 'src/main/jobs/worker.ts',
}

export default defineConfig({
  main: {
    build: {
      // The command line runs on Node 22 and later, and shares its chunks with the desktop.
      target: 'node22',
      externalizeDeps: {
        // An optional dependency would otherwise be built in.
        include: ['onnxruntime-node'],
        // Loading these file by file would take longer than all the rest of a command's start.
        exclude: ['zod', 'hono', '@hono/zod-validator', 'papaparse', 'fraction.js', 'openskill'],
      },
      rolldownOptions: {
        input,
        output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
      },
    },
  },
  renderer: {
    plugins: [vue(), { name: 'phone-page', writeBundle: async () => void (await build(phonePage())) }],
    build: {
      target: 'chrome120',
      minify: true,
      // The content security policy refuses fonts and sounds in data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: { input: resolve('src/renderer/index.html') },
    },
  },
})
