<script setup lang="ts">
import type { Remedy } from "@tightfit/core";
import { formatRemedyFlags, getRemedyVerb, groupRemedies } from "@tightfit/report/internal";
import { computed, useTemplateRef, watch } from "vue";
import ReportView from "../ReportView.vue";
import FieldInput from "./FieldInput.vue";
import { READ_FIELDS } from "./fields.js";
import FileDrop from "./FileDrop.vue";
import type { Session } from "./session.js";

const { session, mainFieldNames } = defineProps<{
  session: Session<unknown>;
  prompt: string;
  /** The fields outside "More options". */
  mainFieldNames: string[];
  /** The equivalent command, without its flags. */
  command: string;
  /** The HTML of the result. */
  markup?: string;
}>();
defineEmits<{ submit: [] }>();

const { state, fields } = session;
const form = useTemplateRef("form");
const status = useTemplateRef("status");
const mainFields = mainFieldNames.flatMap((name) => fields.filter((field) => field.name === name));
const otherFieldGroups = Map.groupBy(
  fields.filter((field) => !mainFields.includes(field)),
  ({ group }) => group,
);
const alternatives = computed(() =>
  groupRemedies(state.failure ?? {}).filter((remedies) =>
    remedies.every(({ option }) => fields.some(({ name }) => name === option)),
  ),
);
const statusText = computed(() => {
  if (state.isCanceled) return "Cancelled.";
  return state.progress?.stage ?? (state.isReadingColumns ? "Reading the columns" : "");
});

function applyRemedies(remedies: readonly Remedy[]): void {
  const incompleteOption = session.applyRemedies(remedies);
  const control = form.value?.querySelector<HTMLElement>(`[name="${incompleteOption}"]`);
  control?.closest("details")?.setAttribute("open", "");
  control?.scrollIntoView({ block: "center" });
  control?.focus();
}

// On a small screen, or below a long form, the progress, the error and the result would be out of view.
watch(
  () => state.failure ?? state.output ?? state.progress !== undefined,
  (current) => current && status.value?.scrollIntoView({ block: state.output ? "start" : "center" }),
  { flush: "post" },
);
</script>

<template>
  <FileDrop :file="state.file" :prompt @open="session.openFile($event)" @reject="state.failure = { message: $event }">
    <form v-if="state.file" ref="form" @submit.prevent="$emit('submit')">
      <div class="fields">
        <FieldInput
          v-for="field in mainFields"
          :key="field.name"
          :model-value="state.values[field.name]"
          :field
          :columns="state.columns"
          @update:model-value="session.setValue(field.name, $event)"
        />
      </div>
      <details>
        <summary>More options</summary>
        <fieldset v-for="[group, groupFields] in otherFieldGroups" :key="group">
          <legend>{{ group }}</legend>
          <div class="fields">
            <FieldInput
              v-for="field in groupFields"
              :key="field.name"
              :model-value="state.values[field.name]"
              :field
              :columns="state.columns"
              @update:model-value="session.setValue(field.name, $event)"
              @change="READ_FIELDS.includes(field) && session.readColumns()"
            />
          </div>
        </fieldset>
      </details>
      <div class="actions"><slot name="submit" /></div>
    </form>

    <div ref="status" class="status">
      <div class="actions">
        <template v-if="state.progress">
          <button type="button" @click="session.cancelTask()">Cancel</button>
          <progress v-bind="state.progress.total ? { value: state.progress.done, max: state.progress.total } : {}" />
        </template>
        <slot v-if="state.output && !session.isStale" name="downloads" />
        <span role="status">{{ statusText }}</span>
      </div>
      <div v-if="state.failure" role="alert">
        <p>{{ state.failure.message.trim() }}</p>
        <div v-if="alternatives.length > 0" class="actions">
          <button v-for="(remedies, index) in alternatives" :key="index" type="button" @click="applyRemedies(remedies)">
            {{ getRemedyVerb(remedies) }}
            <code>{{ formatRemedyFlags(remedies) }}</code>
          </button>
        </div>
      </div>
    </div>
    <template v-if="state.output && markup">
      <p v-if="session.isStale" class="stale" role="status">
        This result is out of date: the options have changed since it was computed. Run it again.
      </p>
      <div class="result" :inert="session.isStale">
        <code class="command">{{ [command, ...state.output.flags].join(" ") }}</code>
        <ReportView :markup @apply="applyRemedies" />
      </div>
    </template>
  </FileDrop>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
  align-items: start;
  gap: 1rem 1.5rem;
  margin: 1rem 0;
}

fieldset {
  min-width: 0;
  margin: 1.5rem 0 0;
  padding: 0;
  border: 0;
}

legend {
  width: 100%;
  padding: 0;
  border-bottom: 1px solid var(--vp-c-divider);
  font-weight: 600;
}

summary {
  font-size: 0.875rem;
  cursor: pointer;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.75rem;
  margin-top: 1rem;
}

.status {
  min-height: 3.5rem;
  scroll-margin-top: calc(var(--vp-nav-height) + 4.5rem);
}

.stale {
  position: sticky;
  top: var(--vp-nav-height);
  z-index: 1;
  padding: 0.7rem 1rem;
  border: 2px solid var(--vp-c-warning-1);
  border-radius: 4px;
  background: var(--vp-c-bg);
}

.result {
  margin-top: 1rem;
  padding-top: 1rem;
  border-top: 1px solid var(--vp-c-divider);

  &[inert] {
    opacity: 0.35;
  }
}

.command {
  display: block;
  margin-bottom: 1rem;
  color: var(--vp-c-text-2);
  font-size: 0.8rem;
  overflow-wrap: anywhere;
}
</style>
