import { createApp } from 'vue'
import '../styles/index.css'
import PhonePage from './PhonePage.vue'

createApp(PhonePage).mount('#app')
