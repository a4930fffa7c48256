/** Only full-width forms are folded: Unicode's own folding would turn 5² into 52. */
export const plainWidth = (text: string): string =>
  text.replace(/[！-～]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xfee0))
