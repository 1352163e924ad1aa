import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { leaseServer } from '../../src/app/services/lease.ts';
import { commandOnDatabases } from '../support/command.ts';
import { BEARER, trackerServer } from '../support/mcp.ts';

test('the operator manages skills, switches and MCP servers', { timeout: 180_000 }, async () => {
  const tracker = await trackerServer({ auth: 'bearer' });
  const { run, home } = await commandOnDatabases({ TRACKER_TOKEN: BEARER });
  for (const server of ['mongodb', 'valkey']) {
    const lease = await leaseServer(server, home);
    onTestFinished(() => lease.release());
  }

  writeFileSync(join(home, 'SKILL.md'), '---\r\nname: lease\r\ndescription: Checks a lease.\r\n---\r\nRead it.');
  await run('skills', 'import', 'SKILL.md');
  expect((await run('skills', 'list')).stdout).toMatch(/lease\s.*Checks a lease\./);

  const adding = ['mcp', 'add', 'tracker', tracker.url, '--token-env', 'TRACKER_TOKEN'];
  expect(await run(...adding)).toMatchObject({ status: 1, stderr: expect.stringContaining('https://') });
  await run('tools', 'hosts', '--private', tracker.host);
  expect((await run(...adding)).stdout).toContain('Connected. Tools: 2.');
  expect(JSON.parse((await run('mcp', 'export')).stdout).mcpServers.tracker).toMatchObject({ url: tracker.url });
  expect(JSON.parse((await run('tools', 'enable', 'bash', '--json')).stdout)).toMatchObject({ bash: true, web: true });
});
