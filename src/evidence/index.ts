export { excerptsFor } from './needs.js';
export { chapterPackets, PACKET_LINES, type PacketSettings, packetsOf } from './packets.js';
