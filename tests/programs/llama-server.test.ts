import { testRealServer } from '../support/real-server-tests.ts';
import { startLlamaServer } from '../support/real-servers.ts';

testRealServer(startLlamaServer, { api: 'llama.cpp', context: 4096, capacity: 1 });
