<script setup lang="ts">
import { evaluationReport } from "@tightfit/report";
import { evaluationFigures, reportFragment, toHtml } from "@tightfit/report/html";
import { quoteShellWord } from "@tightfit/report/internal";
import { computed } from "vue";
import { downloadFile } from "./download.js";
import { predictSession } from "./sessions.js";
import TaskForm from "./TaskForm.vue";

const MAIN_FIELD_NAMES = ["interval", "id", "unseen"];

defineProps<{ modelText: string }>();
const { state } = predictSession;
const result = computed(() => state.output?.result);
const reportParts = computed((): Parameters<typeof toHtml> | undefined => {
  const output = result.value;
  if (output?.command !== "evaluate") return output && [output.report];
  return [evaluationReport(output.evaluation), evaluationFigures(output.evaluation)];
});
const markup = computed(() => {
  const [report, figures] = reportParts.value ?? [];
  return report && reportFragment(report, figures, { remedyButtons: true });
});
</script>

<template>
  <section>
    <h2>Predict new rows</h2>
    <TaskForm
      :session="predictSession"
      prompt="Drop a table with the same columns, or choose one"
      :main-field-names="MAIN_FIELD_NAMES"
      :command="`tightfit ${result?.command} model.json ${quoteShellWord(state.file?.name ?? '')}`"
      :markup
      @submit="predictSession.runTask('predict', modelText)"
    >
      <template #submit>
        <button class="primary">Predict</button>
        <button type="button" @click="predictSession.runTask('evaluate', modelText)">
          Evaluate against its response
        </button>
      </template>
      <template #downloads>
        <button v-if="result?.command === 'predict'" @click="downloadFile(result.csv, state.file!, '-predictions.csv')">
          Download the predictions
        </button>
        <button v-else @click="downloadFile(toHtml(...reportParts!), state.file!, '-evaluation.html')">
          Download the evaluation
        </button>
      </template>
    </TaskForm>
  </section>
</template>

<style scoped>
section {
  margin-top: 2.5rem;
  padding-top: 1.5rem;
  border-top: 1px solid var(--vp-c-divider);
  scroll-margin-top: var(--vp-nav-height);
}

h2 {
  margin-bottom: 1rem;
  font-size: 1.3rem;
  font-weight: 650;
}
</style>
