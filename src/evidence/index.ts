export { excerptsFor } from './needs.js';
export { chapterPackets, type PacketSettings, packetsOf } from './packets.js';
export { PACKET_LINES } from './select.js';
