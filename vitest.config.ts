import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/services.ts',
    // Most tests wait for a database or a timer, and not for the processor.
    maxWorkers: 3,
    // Loading Nemo anew for each file would take a sixth of the run. No test mocks a module.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'core', globalSetup: [], include: ['tests/**/*.test.ts'], exclude: ['tests/programs'] },
      },
      // These need LibreOffice, Chromium or Docling (through uv), or download a model.
      {
        extends: true,
        test: { name: 'programs', globalSetup: [], include: ['tests/programs/*.test.ts'], testTimeout: 600_000 },
      },
    ],
  },
});
