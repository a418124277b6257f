// A reader for `--command` that knows the example queue. It logs each prompt, with its folder's files, to $PROMPT_LOG.
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { replyTo } from './replies.js';

const prompt = readFileSync(0, 'utf8');
appendFileSync(process.env.PROMPT_LOG, `${JSON.stringify({ prompt, files: readdirSync('.') })}\n`);
if (process.env.HANG_ON && prompt.includes(process.env.HANG_ON)) setInterval(() => {}, 1000);
else console.log(`${prompt}\nHere is {my} answer:\n\`\`\`json\n${replyTo(prompt)}\n\`\`\`\nDone.`);
