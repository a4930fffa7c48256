let locale: string | undefined

/** Where the computer is set to be, such as `de-CH`. It decides paper, CSV separators and the first dictionary. */
export const systemLocale = (): string => (locale ??= new Intl.DateTimeFormat().resolvedOptions().locale)

/** Inside Electron, `Intl` knows only the languages that were packaged, so the desktop asks the system. */
export function setSystemLocale(name: string): void {
  // A system with no locale set gives names such as `c` and `en-US@posix`, which `Intl` would throw on.
  locale = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?\b/.exec(name)?.[0]
}
