import { defineConfig } from 'vitest/config';

// Tests run real git and real child processes; the timeouts only catch a hang.
const project = (name, include, exclude = []) => ({
  test: { name, include, exclude, testTimeout: 180_000, hookTimeout: 600_000, setupFiles: ['test/support/setup.js'] },
});

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('unit', ['test/**/*.test.js'], ['test/browser/**', 'test/lsp/**', 'test/package/**']),
      project('editor', ['test/lsp/*.test.js']),
      project('browser', ['test/browser/*.test.js']),
      project('package', ['test/package/*.test.js']),
    ],
  },
});
