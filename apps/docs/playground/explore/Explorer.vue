<script setup lang="ts">
import { useRouter, withBase } from "vitepress";
import { onUnmounted, reactive, ref, watch } from "vue";
import "../playground.css";
import ReportView from "../ReportView.vue";
import { WorkerClient } from "../worker-client.js";
import { renderScene } from "./scene-markup.js";
import type { Scene } from "./scene.js";
import { PENALTIES, formatQuery, parseQuery, SLIDERS } from "./settings.js";
import SliderInput from "./SliderInput.vue";
import workerUrl from "./worker.ts?worker&url";

/** An outdated request is canceled once it has run for this long. For a shorter one, restarting the worker costs more. */
const MIN_CANCEL_DELAY_MS = 1000;

const settings = reactive(parseQuery(location.search));
const markup = ref("");
const message = ref<string>();
const isBusy = ref(false);
const client = new WorkerClient(workerUrl);
const router = useRouter();
const pathname = location.pathname;

/** Computes one scene at a time, for the latest settings: intermediate slider positions are skipped. */
async function redraw(): Promise<void> {
  if (isBusy.value) return;
  isBusy.value = true;
  for (let renderedQuery = ""; isBusy.value && renderedQuery !== formatQuery(settings);) {
    const requestedSettings = { ...settings };
    const requestedQuery = formatQuery(settings);
    const timer = setInterval(() => requestedQuery === formatQuery(settings) || client.cancel(), MIN_CANCEL_DELAY_MS);
    const outcome = await client.call<Scene>("computeScene", [requestedSettings]);
    clearInterval(timer);
    if (!outcome) continue;
    if (outcome.result) markup.value = renderScene(outcome.result, requestedSettings.lambda);
    message.value = outcome.failure?.message;
    renderedQuery = requestedQuery;
  }
  isBusy.value = false;
}

// Called only when a slider is released: browsers rate-limit changes to the URL.
function updateUrl(): void {
  history.replaceState(history.state, "", formatQuery(settings));
}

watch(settings, redraw, { immediate: true });
// A link to this page, Back and Forward change the query without remounting the component.
router.onAfterRouteChange = () => {
  if (location.pathname === pathname) Object.assign(settings, parseQuery(location.search));
};
onUnmounted(() => {
  router.onAfterRouteChange = undefined;
  isBusy.value = false;
  client.terminate();
});
</script>

<template>
  <div class="playground explorer">
    <header>
      <h1>Explore the bounds</h1>
      <p class="lead">
        A simulated study, so the truth and the error of the fit are known. Drag λ and watch the error move between
        <a :href="withBase('/theory/error-curve')">its floor and its ceiling</a>. The page's address keeps your
        settings.
      </p>
    </header>
    <form @change="updateUrl" @submit.prevent>
      <SliderInput
        v-for="({ label, min, max, step }, name) in SLIDERS"
        :key="name"
        v-model="settings[name]"
        :class="name"
        v-bind="{ name, label, min, max, step }"
      />
      <label>
        Penalty
        <select v-model="settings.penalty" name="penalty">
          <option v-for="(label, value) in PENALTIES" :key="value" :value>{{ label }}</option>
        </select>
      </label>
    </form>
    <section :aria-busy="isBusy">
      <p v-if="isBusy" role="status" :class="{ delayed: markup }">
        <progress /> Computing a study of {{ settings.rows }} × {{ settings.columns }}…
      </p>
      <p v-if="message" role="alert">{{ message }}</p>
      <ReportView v-else class="scene" :markup />
    </section>
  </div>
</template>

<style scoped>
.explorer {
  display: grid;
  grid-template: auto 1fr / 13rem minmax(0, 1fr);
  column-gap: 2rem;
  max-width: 76rem;
}

header {
  grid-column: 1 / -1;
}

form {
  position: sticky;
  top: calc(var(--vp-nav-height) + 1rem);
  display: grid;
  gap: 0.5rem 1rem;
  align-self: start;
}

section {
  min-height: 60vh;
}

/* The status takes no space, so that the plots do not move. */
[role="status"] {
  position: sticky;
  top: calc(var(--vp-nav-height) + 1rem);
  z-index: 1;
  width: fit-content;
  height: 2.5rem;
  margin: 0 auto -2.5rem;
  padding: 0.5rem 1rem;
  border-radius: 6px;
  background: var(--vp-c-bg-alt);
  font-size: 0.875rem;

  progress {
    width: 3rem;
  }

  &.delayed {
    animation: fade-in 0.2s 0.4s backwards;
  }
}

@keyframes fade-in {
  from {
    opacity: 0;
  }
}

section[aria-busy="true"] .scene {
  opacity: 0.5;
  transition: opacity 0.2s 0.4s;
}

/* The plots come first, so that they do not move when the length of the text changes. */
section :deep(.tightfit) {
  display: flex;
  flex-direction: column;

  h1 {
    display: none;
  }

  .figures {
    order: -1;
    margin-top: 0;
  }
}

@media (width < 48rem) {
  .explorer {
    display: flex;
    flex-direction: column;
    padding-bottom: 0;
  }

  /* Pin the form to the bottom of the viewport, so that the plots stay visible. */
  form {
    order: 1;
    inset: auto auto 0;
    grid-template-columns: 1fr 1fr;
    align-self: stretch;
    max-height: 9.5rem;
    margin: 0 -1rem;
    padding: 0.5rem 1rem;
    overflow-y: auto;
    border-top: 1px solid var(--vp-c-divider);
    background: var(--vp-c-bg-alt);
  }

  .lambda {
    grid-column: 1 / -1;
  }
}
</style>
