<script lang="ts">
import moved from '../players/PlayersScreen.vue'

export default moved
</script>
