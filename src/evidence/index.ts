export { type EvidenceSettings, runEvidence } from './evidence.js';
export { EVIDENCE_FORMATS, type EvidenceFormat, renderEvidence, renderPacket } from './markdown.js';
export { excerptsFor } from './needs.js';
export { chapterPackets, type PacketSettings, packetsOf } from './packets.js';
export { PACKET_LINES } from './select.js';
