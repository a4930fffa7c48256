<script lang="ts">
export { default } from '../players/PlayersScreen.vue'
</script>
