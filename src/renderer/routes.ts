import type { RouteRecordRaw } from 'vue-router'
import HomeScreen from './home/HomeScreen.vue'

export const routes: RouteRecordRaw[] = [
  { path: '/', component: HomeScreen },
  { path: '/new', component: () => import('./setup/NewTournament.vue') },
  { path: '/worksheets', component: () => import('./worksheets/WorksheetsScreen.vue') },
  { path: '/worksheets/new', component: () => import('./worksheets/NewWorksheet.vue') },
  { path: '/dictionaries', component: () => import('./words/DictionariesScreen.vue') },
  { path: '/players/:playerId?', component: () => import('./players/PlayersScreen.vue') },
  { path: '/house-words', component: () => import('./words/HouseWordsScreen.vue') },
  // Not `tournamentId`, which would have the play store fetch the open round's lists.
  { path: '/screen/:shownId', component: () => import('./screen/BigScreen.vue') },
  {
    path: '/tournament/:tournamentId',
    component: () => import('./play/PlayShell.vue'),
    children: [
      { path: '', component: () => import('./race/RaceScreen.vue') },
      { path: 'round/:roundId/room', component: () => import('./room/RoomScreen.vue') },
      { path: 'round/:roundId/seating', component: () => import('./room/SeatingScreen.vue') },
      { path: 'table/:tableId/board', component: () => import('./board/BoardScreen.vue') },
      { path: 'table/:tableId/sheets', component: () => import('./sheets/SheetsScreen.vue') },
      { path: 'table/:tableId/review', component: () => import('./review/ReviewScreen.vue') },
      { path: 'table/:tableId/strikeout', component: () => import('./strikeout/StrikeoutScreen.vue') },
    ],
  },
  { path: '/:unknown(.*)', redirect: '/' },
]
