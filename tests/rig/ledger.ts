// An MCP server whose one tool has an effect that can be counted: it adds a line to the file that it is given.
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'ledger', version: '1' });
server.registerTool('post', { inputSchema: { entry: z.string() } }, async ({ entry }) => {
  appendFileSync(process.argv[2], `${entry}\n`);
  // Time for a worker to die between the effect and its record.
  await sleep(500);
  return { content: [{ type: 'text', text: 'Posted.' }] };
});
await server.connect(new StdioServerTransport());
