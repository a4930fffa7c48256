/** Set by `training/calibrate.ts`, on writers that the model was not trained on. */
export const calibration = {
  words: { temperature: 1.2, sureFrom: 0.95 },
  sums: { temperature: 1.2, sureFrom: 0.6 },
}
