import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { listenForClicks } from './common/clicks.ts'
import { listenForKeys } from './common/keys.ts'
import { listenForChanges } from './common/live.ts'
import { applyLocale } from './common/locale.ts'
import { applyTheme } from './common/theme.ts'
import { router } from './router.ts'
import { routes } from './routes.ts'
import './styles/index.css'

applyTheme()
applyLocale()
for (const route of routes) router.addRoute(route)
createApp(App).use(createPinia()).use(router).mount('#app')
listenForKeys()
listenForClicks()
listenForChanges()
