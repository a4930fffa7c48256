export default {
  photoName: 'Webcam photo, {{time}}',
  cameraNumber: 'Camera {{number}}',
  camera: 'Camera',
  starting: 'Starting the camera…',
  whichCamera: 'Which camera',
  tryAgain: 'Try again',
  done: 'Done',
  taken_one: '{{count, number}} picture taken. Each sheet goes on to its player’s table.',
  taken_other: '{{count, number}} pictures taken. Each sheet goes on to its player’s table.',
  title: 'Show the sheets to the camera',
  take: 'Take the picture',
  sheetsTaken: 'Sheets taken',
  coarse: 'This camera is coarse. Take a long list in two halves.',
  advice:
    'Fill the picture with the sheets and the dice, or show them one after another. Hold still as you take it.',
  failed: 'The camera would not start: {{detail}}',
  notFound: 'No camera was found. Plug one in, or hand in photos instead.',
  notAllowed:
    'Strikeout was refused the camera. Allow it in the system’s privacy settings, or in the browser’s address bar.',
  inUse: 'The camera would not start. Close any other program that is using it.',
  unplugged: 'The camera was unplugged or switched off.',
} as const
