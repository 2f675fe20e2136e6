<script setup lang="ts">
import { auditReport } from "@tightfit/report";
import { auditFigures, reportFragment, toHtml } from "@tightfit/report/html";
import { quoteShellWord } from "@tightfit/report/internal";
import { withBase } from "vitepress";
import { computed } from "vue";
import "../playground.css";
import { downloadFile } from "./download.js";
import Predictor from "./Predictor.vue";
import { auditSession } from "./sessions.js";
import TaskForm from "./TaskForm.vue";

const MAIN_FIELD_NAMES = ["response", "ignore", "missing", "formula", "expand", "cluster"];

const { state } = auditSession;
const result = computed(() => state.output?.result);
const reportParts = computed(
  () => result.value && ([auditReport(result.value.audit), auditFigures(result.value.audit)] as const),
);
const markup = computed(() => reportParts.value && reportFragment(...reportParts.value, { remedyButtons: true }));

function scrollToPredictor(): void {
  document.querySelector("#predict")?.scrollIntoView();
}
</script>

<template>
  <!-- Without these handlers, a file that is dropped outside a form would replace the page. -->
  <div class="playground" @dragover.prevent @drop.prevent>
    <h1>Audit a file</h1>
    <p class="lead">
      Fits a model to your table, <a :href="withBase('/guide/auditing')">measures its error</a>, and predicts new rows.
      The file never leaves this browser.
    </p>
    <TaskForm
      id="audit"
      :session="auditSession"
      prompt="Drop a table here, or choose one"
      :main-field-names="MAIN_FIELD_NAMES"
      :command="`tightfit audit ${quoteShellWord(state.file?.name ?? '')}`"
      :markup
      @submit="auditSession.runTask('audit')"
    >
      <template #submit><button class="primary">Run the audit</button></template>
      <template #downloads>
        <button @click="downloadFile(toHtml(...reportParts!), state.file!, '-audit.html')">Download the report</button>
        <button @click="downloadFile(result!.modelText, state.file!, '-model.json')">Save the model</button>
        <button @click="scrollToPredictor">Predict new rows</button>
      </template>
    </TaskForm>
    <Predictor v-if="result" v-show="!auditSession.isStale" id="predict" :model-text="result.modelText" />
  </div>
</template>

<style scoped>
#audit {
  min-height: 60vh;
}
</style>
