import { effectScope } from 'vue'

/** A composable whose state is made on first use, and then serves the whole window for as long as it is open. */
export function shared<State extends object>(make: () => State): () => State {
  let state: State | undefined
  return () => (state ??= effectScope(true).run(make)!)
}
