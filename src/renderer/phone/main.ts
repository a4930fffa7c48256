// What iOS gained in 15.4. `tests/renderer/phone` fails if the page comes to use anything else that is new.
import 'core-js/modules/es.array.at.js'
import 'core-js/modules/es.array.find-last-index.js'
import 'core-js/modules/es.object.has-own.js'
import { createApp } from 'vue'
import { words } from '../common/words.ts'
import '../styles/index.css'
import './older-browsers.css'
import PhonePage from './PhonePage.vue'

document.documentElement.lang = words.locale
createApp(PhonePage).mount('#app')
