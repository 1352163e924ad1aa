import { testRealServer } from '../support/real-server-tests.ts';
import { startOllama } from '../support/real-servers.ts';

testRealServer(startOllama, { api: 'ollama', context: 8192 });
