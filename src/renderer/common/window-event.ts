import { onScopeDispose } from 'vue'

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  addEventListener(name, listener)
  onScopeDispose(() => removeEventListener(name, listener))
}
