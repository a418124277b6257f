// The entry of the thread that indexes and parses source.

import { remembered } from '../model/memo.js';
import { serve } from '../threads/thread.js';
import { Extractor } from './extractor.js';
import type { RemoteExtraction } from './extractor-pool.js';
import { ObjectReader } from './git/objects.js';
import { blobOnDisk } from './git/work-tree.js';

const extractor = new Extractor();
const readers = new Map<string, ObjectReader>();

serve(({ job, repository, diskFiles }: RemoteExtraction) => {
  const objects = remembered(readers, repository, () => new ObjectReader(repository));
  return extractor.run(job, { blob: async (id) => blobOnDisk(diskFiles, id) ?? objects.read(id) });
});
