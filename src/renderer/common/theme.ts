/** The system's theme, until the game master picks one. */
export function applyTheme(): void {
  const apply = (): void =>
    void (document.documentElement.dataset.theme = localStorage.getItem('theme') ?? '')
  apply()
  addEventListener('storage', apply)
}

export function switchTheme(): void {
  const root = document.documentElement
  const isDark = root.dataset.theme
    ? root.dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches
  root.dataset.theme = isDark ? 'light' : 'dark'
  localStorage.setItem('theme', root.dataset.theme)
}
