<script setup lang="ts">
import { reactive, useTemplateRef } from 'vue'
import type { GroupChange, GroupView } from '../../main/referee/groups/groups.ts'
import { api, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { confirmFirst } from '../common/confirm.ts'
import { t } from '../common/words.ts'
import RosterButton from '../setup/RosterButton.vue'
import MemberTicks from './MemberTicks.vue'

/** Makes a new group where none is given. */
const props = defineProps<{ group?: GroupView }>()
const emit = defineEmits<{ close: []; done: [groupId: number | null] }>()
const roster = useTemplateRef<InstanceType<typeof RosterButton>>('roster')
const form = reactive<GroupChange>({ name: props.group?.name ?? '', joining: '', leavingIds: [] })

const add = (names: string[]): string =>
  (form.joining = [form.joining.trim(), ...names].filter(Boolean).join('\n'))

let isSaving = false
async function save(): Promise<void> {
  if (isSaving) return
  isSaving = true
  const { group } = props
  const groupId = await command(() =>
    group ? api.groups[':id'].$put({ ...byId(group.id), json: form }) : api.groups.$post({ json: form }),
  )
  isSaving = false
  if (groupId) emit('done', groupId)
}

async function remove({ id, name, tournaments }: GroupView): Promise<void> {
  const question = {
    title: t('groups.deleteTitle', { name }),
    text:
      tournaments > 0
        ? t('groups.deleteKeepsTournaments', { name, count: tournaments })
        : t('groups.deleteText'),
    yes: t('groups.delete'),
    no: t('groups.keep'),
  }
  if (!(await confirmFirst(question))) return
  if (await command(() => api.groups[':id'].$delete(byId(id)))) emit('done', null)
}
</script>

<template>
  <AppDialog
    :title="group ? t('groups.edit', { name: group.name }) : t('groups.newGroup')"
    width="44rem"
    @close="emit('close')"
  >
    <form class="stack" @submit.prevent="save">
      <p v-if="!group" class="hint">
        {{ t('groups.about') }}
      </p>
      <label class="field">
        <span>{{ t('groups.name') }}</span>
        <input v-model="form.name" :placeholder="t('groups.nameExample')" autofocus />
      </label>
      <MemberTicks
        v-if="group?.members.length"
        v-model="form.leavingIds"
        :members="group.members"
        :label="t('groups.untickLeavers')"
      />
      <label class="field">
        <span>{{ group ? t('groups.addPlayers') : t('groups.players') }}</span>
        <textarea
          v-model="form.joining"
          :rows="group ? 3 : 9"
          spellcheck="false"
          :placeholder="t('setup.namesHint')"
          @paste="roster?.onPaste($event)"
        />
      </label>
      <div class="row">
        <RosterButton ref="roster" @names="add">{{ t('setup.fromClassList') }}</RosterButton>
        <span class="grow" />
        <button v-if="group" type="button" class="quiet bad" @click="remove(group)">
          {{ t('groups.openDelete') }}
        </button>
        <button class="primary">{{ t('groups.save') }}</button>
      </div>
    </form>
  </AppDialog>
</template>

<style scoped>
textarea {
  resize: none;
}
</style>
