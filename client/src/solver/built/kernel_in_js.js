// Written by `make solver`.
// @ts-nocheck
export default function instantiate(info) {
var bufferView;
var base64ReverseLookup = new Uint8Array(123/*'z'+1*/);
for (var i = 25; i >= 0; --i) {
base64ReverseLookup[48+i] = 52+i; // '0-9'
base64ReverseLookup[65+i] = i; // 'A-Z'
base64ReverseLookup[97+i] = 26+i; // 'a-z'
}
base64ReverseLookup[43] = 62; // '+'
base64ReverseLookup[47] = 63; // '/'
/** @noinline Inlining this function would mean expanding the base64 string 4x times in the source code, which Closure seems to be happy to do. */
function base64DecodeToExistingUint8Array(uint8Array, offset, b64) {
var b1, b2, i = 0, j = offset, bLength = b64.length, end = offset + (bLength*3>>2) - (b64[bLength-2] == '=') - (b64[bLength-1] == '=');
for (; i < bLength; i += 4) {
b1 = base64ReverseLookup[b64.charCodeAt(i+1)];
b2 = base64ReverseLookup[b64.charCodeAt(i+2)];
uint8Array[j++] = base64ReverseLookup[b64.charCodeAt(i)] << 2 | b1 >> 4;
if (j < end) uint8Array[j++] = b1 << 4 | b2 >> 2;
if (j < end) uint8Array[j++] = b2 << 6 | base64ReverseLookup[b64.charCodeAt(i+3)];
}
}
function initActiveSegments(imports) {
base64DecodeToExistingUint8Array(bufferView, 524288, "pf///3AAAAD5////pAAAAPr////gAAAAtQAAAK7////3////OQAAAJ////8QAAAA9f///zAAAADr////GQAAANn///8gAAAAGwAAAA4AAADT////4f///8j////D////YAAAAAIAAAAiAAAA6////zwAAAA3AAAAGAAAAO7////6////8v///9H////o////0f///w4AAAD4AQAAOAEAACgBAAA9AQAAXQAAAO////8dAAAAUw==");
base64DecodeToExistingUint8Array(bufferView, 524512, "DAAAACcAAAAxAAAAqv7//9cBAAAIAAAABwEAAID///+T/v//7////83///+T////6wAAAPT+//+e////n////34AAAAdAQAAHwAAAAEAAAC6AAAAn////6n///8e////HgAAAOf+//+vAAAA/////9P////H////Tv///xf///9iAAAAQQAAAEMAAACu////Sf///0H////m////iv///5z///+1AgAA2QUAAOwCAABpAwAADwEAAGcAAAAYAAAABA==");
base64DecodeToExistingUint8Array(bufferView, 524748, "EgAAADcAAACvAAAA3v///1sAAACZAQAA+f///5z///+dAAAAKgAAAKT///85AAAAYgAAABEAAADW////IAAAACQAAAAfAAAALgAAABAAAADJ////JAAAAG0AAAAxAAAAzP///9r////9////z////zEAAADP////3f///2AAAAA4AAAARwAAABsAAAAAAAAA/f///ysAAABGAAAAr////10AAADiAAAAggMAAE0DAABdAgAAQgAAALj////x////gA==");
base64DecodeToExistingUint8Array(bufferView, 524960, "av///wAAAAAy");
base64DecodeToExistingUint8Array(bufferView, 524984, "TQAAAFAAAABdAAAAJAAAAHwBAABbAAAAwgEAAPn///+c////nQAAACoAAACk////OQAAAGIAAAARAAAA1v///yAAAAAkAAAAHwAAAC4AAAAQAAAAyf///yQAAABtAAAAMQAAAMz////a/////f///8////8xAAAAz////93///9gAAAAOAAAAEcAAAAbAAAAAAAAAP3///8rAAAARgAAAK////9dAAAA4gAAAIIDAABNAwAAigIAAEIAAAC4////8f///4A=");
base64DecodeToExistingUint8Array(bufferView, 525224, "TQAAAB4AAAAAAAAAQQAAAEkAAAAnAAAAcP///14AAABNAAAApf///+T////1////7P///yMAAAANAAAAiAAAAMQAAACo////kQAAAMv///8TAAAAGgAAAFUAAAAXAQAAMwAAALX///+Z////TAAAAC0AAADm////BwAAAJIAAAAAAAAAsf////7////X////hv///24AAAAlAAAAMQAAADcAAAAlAQAAyf/////////jAAAAWgEAAHEBAADVAQAAGAAAANH////t////Yg==");
base64DecodeToExistingUint8Array(bufferView, 525472, "UQAAADgAAABYAAAAJP///98AAACT////yv///4z///+nAAAAl////+T///86AAAAUwEAAOEAAABH////4wAAAPD///8vAAAAcgAAADoAAADCAAAAIwAAAGgAAABd////+f///8b///+p////uP///5EAAAC9////nf///5gAAAA3AAAAuf///+3////v////xf///8////+nAAAAx////zYAAABP////EQEAAN8AAABjAQAAyQAAAAgAAACp////AQE=");
base64DecodeToExistingUint8Array(bufferView, 525708, "zAAAAEQAAABDAAAA/f///8AAAACIAQAA8P///9r///8wAAAARQAAAAMAAAApAAAASQAAAGoAAADa////EgAAAPX///8lAAAA7P///44AAABtAAAAIwAAANj///8VAAAAxP///6T////p////z////9////+a////8P////f///8CAAAA/P////b///8oAAAAHQAAAPv///81AAAABAAAALQAAADtAQAAMQMAAO8BAADFAQAAYwAAAHEAAABdAAAAHgAAANf///8SAAAAFgAAAO////9x////+P///0kAAAAKAAAAqP///1QAAAA1AAAAVgAAAGQAAAAkAAAAFAIAAFcAAABdAgAAs////8j////e////fgAAAA0AAAA7AAAAkAAAAHkAAAACAAAA0v///wQAAAB2AAAAEAAAAJkAAACHAAAATwAAAMn///8PAAAAuf///6b///+9////0v///9v///+q////x////6j///97AAAA+f///wEAAABnAAAAJgAAAAgAAAAZAAAAyv///4IBAADYAgAAxgIAAGsBAADUAQAAdQAAAEUAAAA8AAAAgwAAADEAAAB0AAAANwAAAJr///9xAAAADQAAAEQAAAA3AAAA2P///30AAAD1////EgAAAB0AAAAAAAAAHwAAAAsAAABhIGNhcmQgaXMgbWlzc2luZyB0aGF0IGNhbm5vdCBiZSBvbiBhIGZvdW5kYXRpb24AAAAAAAAAAP///38BAAAAAAECAwQEBQUFBgYGBgcHBwcHBwgAAQICAwMDAwQ=");
base64DecodeToExistingUint8Array(bufferView, 526312, "HBAIAG4ACAAUAAQACgBuACgABgAyAB4AMgAGAPoAAAAC");
base64DecodeToExistingUint8Array(bufferView, 526356, "HBAIAIIABgAKAAgACgCCABwAAwAtAA8APAAFAHAXAAAB");
base64DecodeToExistingUint8Array(bufferView, 526404, "QAgIAEAICA==");
base64DecodeToExistingUint8Array(bufferView, 526420, "UAgIAFAICA==");
base64DecodeToExistingUint8Array(bufferView, 526436, "YAgIAGAICA==");
base64DecodeToExistingUint8Array(bufferView, 526452, "cAgIAHAICA==");
base64DecodeToExistingUint8Array(bufferView, 526468, "gAgIAIAICA==");
base64DecodeToExistingUint8Array(bufferView, 526484, "kAgIAJAICA==");
base64DecodeToExistingUint8Array(bufferView, 526500, "oAgIAKAICA==");
base64DecodeToExistingUint8Array(bufferView, 526516, "sAgIALAICA==");
base64DecodeToExistingUint8Array(bufferView, 526532, "wAgIAMAICA==");
base64DecodeToExistingUint8Array(bufferView, 526548, "0AgIANAICA==");
base64DecodeToExistingUint8Array(bufferView, 526564, "4AgIAOAICA==");
base64DecodeToExistingUint8Array(bufferView, 526580, "8AgIAPAICA==");
base64DecodeToExistingUint8Array(bufferView, 526597, "CQgAAAkI");
base64DecodeToExistingUint8Array(bufferView, 526612, "EAkIABAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526628, "IAkIACAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526644, "MAkIADAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526660, "QAkIAEAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526676, "UAkIAFAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526692, "YAkIAGAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526708, "cAkIAHAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526724, "gAkIAIAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526740, "kAkIAJAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526756, "oAkIAKAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526772, "sAkIALAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526788, "wAkIAMAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526804, "0AkIANAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526820, "4AkIAOAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526836, "8AkIAPAJCA==");
base64DecodeToExistingUint8Array(bufferView, 526853, "CggAAAoI");
base64DecodeToExistingUint8Array(bufferView, 526868, "EAoIABAKCA==");
base64DecodeToExistingUint8Array(bufferView, 526884, "IAoIACAKCA==");
base64DecodeToExistingUint8Array(bufferView, 526900, "MAoIADAKCA==");
base64DecodeToExistingUint8Array(bufferView, 526916, "QAoIAEAKCA==");
base64DecodeToExistingUint8Array(bufferView, 526932, "UAoIAFAKCA==");
base64DecodeToExistingUint8Array(bufferView, 526948, "YAoIAGAKCA==");
base64DecodeToExistingUint8Array(bufferView, 526964, "cAoIAHAKCA==");
base64DecodeToExistingUint8Array(bufferView, 526980, "gAoIAIAKCA==");
base64DecodeToExistingUint8Array(bufferView, 526996, "kAoIAJAKCA==");
base64DecodeToExistingUint8Array(bufferView, 527012, "oAoIAKAKCA==");
base64DecodeToExistingUint8Array(bufferView, 527028, "sAoIALAKCA==");
base64DecodeToExistingUint8Array(bufferView, 527044, "wAoIAMAKCA==");
base64DecodeToExistingUint8Array(bufferView, 527060, "0AoIANAKCA==");
base64DecodeToExistingUint8Array(bufferView, 527076, "4AoIAOAKCA==");
base64DecodeToExistingUint8Array(bufferView, 527092, "8AoIAPAKCA==");
base64DecodeToExistingUint8Array(bufferView, 527109, "CwgAAAsI");
base64DecodeToExistingUint8Array(bufferView, 527124, "EAsIABALCA==");
base64DecodeToExistingUint8Array(bufferView, 527140, "IAsIACALCA==");
base64DecodeToExistingUint8Array(bufferView, 527156, "MAsIADALCA==");
base64DecodeToExistingUint8Array(bufferView, 527172, "QAsIAEALCA==");
base64DecodeToExistingUint8Array(bufferView, 527188, "UAsIAFALCA==");
base64DecodeToExistingUint8Array(bufferView, 527204, "YAsIAGALCA==");
base64DecodeToExistingUint8Array(bufferView, 527220, "cAsIAHALCA==");
base64DecodeToExistingUint8Array(bufferView, 527236, "gAsIAIALCA==");
base64DecodeToExistingUint8Array(bufferView, 527252, "kAsIAJALCA==");
base64DecodeToExistingUint8Array(bufferView, 527268, "oAsIAKALCA==");
base64DecodeToExistingUint8Array(bufferView, 527284, "sAsIALALCA==");
base64DecodeToExistingUint8Array(bufferView, 527300, "wAsIAMALCA==");
base64DecodeToExistingUint8Array(bufferView, 527316, "0AsIANALCA==");
base64DecodeToExistingUint8Array(bufferView, 527332, "4AsIAOALCA==");
base64DecodeToExistingUint8Array(bufferView, 527348, "8AsIAPALCA==");
base64DecodeToExistingUint8Array(bufferView, 527365, "DAgAAAwI");
base64DecodeToExistingUint8Array(bufferView, 527380, "EAwIABAMCA==");
base64DecodeToExistingUint8Array(bufferView, 527396, "IAwIACAMCA==");
base64DecodeToExistingUint8Array(bufferView, 527412, "MAwIADAMCA==");
}
function wasm2js_trap() { throw new Error('abort'); }

function asmFunc(imports) {
var buffer = new ArrayBuffer(720896);
var HEAP8 = new Int8Array(buffer);
var HEAP16 = new Int16Array(buffer);
var HEAP32 = new Int32Array(buffer);
var HEAPU8 = new Uint8Array(buffer);
var HEAPU16 = new Uint16Array(buffer);
var HEAPU32 = new Uint32Array(buffer);
var HEAPF32 = new Float32Array(buffer);
var HEAPF64 = new Float64Array(buffer);
var Math_imul = Math.imul;
var Math_fround = Math.fround;
var Math_abs = Math.abs;
var Math_clz32 = Math.clz32;
var Math_min = Math.min;
var Math_max = Math.max;
var Math_floor = Math.floor;
var Math_ceil = Math.ceil;
var Math_trunc = Math.trunc;
var Math_sqrt = Math.sqrt;
var env = imports.env;
var fimport$0 = env.clock_seconds;
var wasi_snapshot_preview1 = imports.wasi_snapshot_preview1;
var fimport$1 = wasi_snapshot_preview1.random_get;
var global$0 = 524288;
var __wasm_intrinsics_temp_i64 = 0;
var __wasm_intrinsics_temp_i64$hi = 0;
var i64toi32_i32$HIGH_BITS = 0;
// EMSCRIPTEN_START_FUNCS
;
function $1() {
var $0 = 0, $1_1 = 0;
if (HEAP32[131856]) {
wasm2js_trap()
}
HEAP32[131856] = 1;
$0 = global$0 - 16 | 0;
global$0 = $0;
$1_1 = fimport$1($0 + 12 | 0, 4) | 0;
HEAP32[167797] = $1_1 & 65535 ? -919934140 : HEAP32[$0 + 12 >> 2];
global$0 = $0 + 16 | 0;
}

function $2($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0;
block1 : {
if ($2_1 >>> 0 <= 15) {
if ($2_1 >>> 0 > 3) {
break block1
}
if ($2_1) {
HEAP8[$0 | 0] = HEAPU8[$1_1 | 0];
$3_1 = $2_1 >>> 1 | 0;
HEAP8[$3_1 + $0 | 0] = HEAPU8[$1_1 + $3_1 | 0];
$2_1 = $2_1 - 1 | 0;
HEAP8[$2_1 + $0 | 0] = HEAPU8[$1_1 + $2_1 | 0];
}
return $0;
}
$3_1 = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8 | (HEAPU8[$1_1 + 2 | 0] << 16 | HEAPU8[$1_1 + 3 | 0] << 24);
HEAP8[$0 | 0] = $3_1;
HEAP8[$0 + 1 | 0] = $3_1 >>> 8;
HEAP8[$0 + 2 | 0] = $3_1 >>> 16;
HEAP8[$0 + 3 | 0] = $3_1 >>> 24;
$9_1 = $1_1 & 3;
$3_1 = ($9_1 + $2_1 | 0) - 4 >>> 2 | 0;
$8 = $3_1 & 3;
if ($3_1 - 1 >>> 0 >= 3) {
$11_1 = 0 - $9_1 | 0;
$14_1 = $3_1 & 1073741820;
$3_1 = $1_1;
$5_1 = $0;
while (1) {
$12_1 = $3_1 + $11_1 | 0;
$6_1 = $12_1 + 4 | 0;
$7_1 = HEAP32[$6_1 + 4 >> 2];
$13_1 = $5_1 + $11_1 | 0;
$4_1 = $13_1 + 4 | 0;
$6_1 = HEAP32[$6_1 >> 2];
HEAP8[$4_1 | 0] = $6_1;
HEAP8[$4_1 + 1 | 0] = $6_1 >>> 8;
HEAP8[$4_1 + 2 | 0] = $6_1 >>> 16;
HEAP8[$4_1 + 3 | 0] = $6_1 >>> 24;
HEAP8[$4_1 + 4 | 0] = $7_1;
HEAP8[$4_1 + 5 | 0] = $7_1 >>> 8;
HEAP8[$4_1 + 6 | 0] = $7_1 >>> 16;
HEAP8[$4_1 + 7 | 0] = $7_1 >>> 24;
$6_1 = $12_1 + 12 | 0;
$7_1 = HEAP32[$6_1 + 4 >> 2];
$4_1 = $13_1 + 12 | 0;
$6_1 = HEAP32[$6_1 >> 2];
HEAP8[$4_1 | 0] = $6_1;
HEAP8[$4_1 + 1 | 0] = $6_1 >>> 8;
HEAP8[$4_1 + 2 | 0] = $6_1 >>> 16;
HEAP8[$4_1 + 3 | 0] = $6_1 >>> 24;
HEAP8[$4_1 + 4 | 0] = $7_1;
HEAP8[$4_1 + 5 | 0] = $7_1 >>> 8;
HEAP8[$4_1 + 6 | 0] = $7_1 >>> 16;
HEAP8[$4_1 + 7 | 0] = $7_1 >>> 24;
$3_1 = $3_1 + 16 | 0;
$5_1 = $5_1 + 16 | 0;
$10_1 = $10_1 + 4 | 0;
if (($14_1 | 0) != ($10_1 | 0)) {
continue
}
break;
};
}
if ($8) {
$5_1 = (($10_1 << 2) - $9_1 | 0) + 4 | 0;
$3_1 = $5_1 + $0 | 0;
$5_1 = $1_1 + $5_1 | 0;
while (1) {
$4_1 = HEAP32[$5_1 >> 2];
HEAP8[$3_1 | 0] = $4_1;
HEAP8[$3_1 + 1 | 0] = $4_1 >>> 8;
HEAP8[$3_1 + 2 | 0] = $4_1 >>> 16;
HEAP8[$3_1 + 3 | 0] = $4_1 >>> 24;
$3_1 = $3_1 + 4 | 0;
$5_1 = $5_1 + 4 | 0;
$8 = $8 - 1 | 0;
if ($8) {
continue
}
break;
};
}
$3_1 = $2_1 - 4 | 0;
$2_1 = $3_1 + $0 | 0;
$1_1 = $1_1 + $3_1 | 0;
$1_1 = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8 | (HEAPU8[$1_1 + 2 | 0] << 16 | HEAPU8[$1_1 + 3 | 0] << 24);
HEAP8[$2_1 | 0] = $1_1;
HEAP8[$2_1 + 1 | 0] = $1_1 >>> 8;
HEAP8[$2_1 + 2 | 0] = $1_1 >>> 16;
HEAP8[$2_1 + 3 | 0] = $1_1 >>> 24;
return $0;
}
$3_1 = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8 | (HEAPU8[$1_1 + 2 | 0] << 16 | HEAPU8[$1_1 + 3 | 0] << 24);
HEAP8[$0 | 0] = $3_1;
HEAP8[$0 + 1 | 0] = $3_1 >>> 8;
HEAP8[$0 + 2 | 0] = $3_1 >>> 16;
HEAP8[$0 + 3 | 0] = $3_1 >>> 24;
$4_1 = $2_1 >>> 1 & 4;
$3_1 = $4_1 + $0 | 0;
$5_1 = $1_1 + $4_1 | 0;
$5_1 = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8 | (HEAPU8[$5_1 + 2 | 0] << 16 | HEAPU8[$5_1 + 3 | 0] << 24);
HEAP8[$3_1 | 0] = $5_1;
HEAP8[$3_1 + 1 | 0] = $5_1 >>> 8;
HEAP8[$3_1 + 2 | 0] = $5_1 >>> 16;
HEAP8[$3_1 + 3 | 0] = $5_1 >>> 24;
$5_1 = $2_1 - 4 | 0;
$3_1 = $5_1 - $4_1 | 0;
$2_1 = $3_1 + $0 | 0;
$3_1 = $1_1 + $3_1 | 0;
$3_1 = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8 | (HEAPU8[$3_1 + 2 | 0] << 16 | HEAPU8[$3_1 + 3 | 0] << 24);
HEAP8[$2_1 | 0] = $3_1;
HEAP8[$2_1 + 1 | 0] = $3_1 >>> 8;
HEAP8[$2_1 + 2 | 0] = $3_1 >>> 16;
HEAP8[$2_1 + 3 | 0] = $3_1 >>> 24;
$2_1 = $0 + $5_1 | 0;
$1_1 = $1_1 + $5_1 | 0;
$1_1 = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8 | (HEAPU8[$1_1 + 2 | 0] << 16 | HEAPU8[$1_1 + 3 | 0] << 24);
HEAP8[$2_1 | 0] = $1_1;
HEAP8[$2_1 + 1 | 0] = $1_1 >>> 8;
HEAP8[$2_1 + 2 | 0] = $1_1 >>> 16;
HEAP8[$2_1 + 3 | 0] = $1_1 >>> 24;
return $0;
}

function $3($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
block1 : {
if ($2_1 >>> 0 <= 15) {
if ($2_1 >>> 0 > 3) {
break block1
}
if ($2_1) {
$4_1 = $2_1 - 1 | 0;
$8 = HEAPU8[$4_1 + $1_1 | 0];
$5_1 = $2_1 >>> 1 | 0;
$2_1 = HEAPU8[$5_1 + $1_1 | 0];
HEAP8[$0 | 0] = HEAPU8[$1_1 | 0];
HEAP8[$0 + $5_1 | 0] = $2_1;
HEAP8[$0 + $4_1 | 0] = $8;
}
return $0;
}
if ($0 >>> 0 > $1_1 >>> 0) {
$12_1 = $2_1 - 4 | 0;
$5_1 = $12_1 + $1_1 | 0;
$8 = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8 | (HEAPU8[$5_1 + 2 | 0] << 16 | HEAPU8[$5_1 + 3 | 0] << 24);
$5_1 = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8 | (HEAPU8[$1_1 + 2 | 0] << 16 | HEAPU8[$1_1 + 3 | 0] << 24);
$7_1 = $0 + $2_1 & -4;
$11_1 = $7_1 - $0 | 0;
block4 : {
if ($11_1 >>> 0 < 4) {
break block4
}
$2_1 = $11_1 >>> 2 | 0;
$9_1 = $2_1 & 3;
$6_1 = 1;
if ($2_1 - 1 >>> 0 >= 3) {
$10_1 = 0 - ($2_1 & 1073741820) | 0;
$2_1 = $7_1 - 16 | 0;
$6_1 = ($2_1 - $0 | 0) + $1_1 | 0;
while (1) {
$3_1 = $6_1 + 12 | 0;
HEAP32[$2_1 + 12 >> 2] = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8 | (HEAPU8[$3_1 + 2 | 0] << 16 | HEAPU8[$3_1 + 3 | 0] << 24);
$3_1 = $6_1 + 8 | 0;
HEAP32[$2_1 + 8 >> 2] = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8 | (HEAPU8[$3_1 + 2 | 0] << 16 | HEAPU8[$3_1 + 3 | 0] << 24);
$3_1 = $6_1 + 4 | 0;
HEAP32[$2_1 + 4 >> 2] = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8 | (HEAPU8[$3_1 + 2 | 0] << 16 | HEAPU8[$3_1 + 3 | 0] << 24);
HEAP32[$2_1 >> 2] = HEAPU8[$6_1 | 0] | HEAPU8[$6_1 + 1 | 0] << 8 | (HEAPU8[$6_1 + 2 | 0] << 16 | HEAPU8[$6_1 + 3 | 0] << 24);
$6_1 = $6_1 - 16 | 0;
$2_1 = $2_1 - 16 | 0;
$4_1 = $4_1 - 4 | 0;
if (($10_1 | 0) != ($4_1 | 0)) {
continue
}
break;
};
$6_1 = 1 - $4_1 | 0;
}
if (!$9_1) {
break block4
}
$2_1 = $1_1;
$1_1 = $6_1 << 2;
$2_1 = $2_1 + ($11_1 - $1_1 | 0) | 0;
$6_1 = $7_1 - $1_1 | 0;
while (1) {
HEAP32[$6_1 >> 2] = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8 | (HEAPU8[$2_1 + 2 | 0] << 16 | HEAPU8[$2_1 + 3 | 0] << 24);
$6_1 = $6_1 - 4 | 0;
$2_1 = $2_1 - 4 | 0;
$9_1 = $9_1 - 1 | 0;
if ($9_1) {
continue
}
break;
};
}
HEAP8[$0 | 0] = $5_1;
HEAP8[$0 + 1 | 0] = $5_1 >>> 8;
HEAP8[$0 + 2 | 0] = $5_1 >>> 16;
HEAP8[$0 + 3 | 0] = $5_1 >>> 24;
$1_1 = $0 + $12_1 | 0;
HEAP8[$1_1 | 0] = $8;
HEAP8[$1_1 + 1 | 0] = $8 >>> 8;
HEAP8[$1_1 + 2 | 0] = $8 >>> 16;
HEAP8[$1_1 + 3 | 0] = $8 >>> 24;
return $0;
}
$11_1 = $2_1 - 4 | 0;
$12_1 = $1_1 & 3;
$2_1 = $11_1 + $12_1 >>> 2 | 0;
$13_1 = $2_1 & 3;
$5_1 = $1_1 + $11_1 | 0;
$8 = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8 | (HEAPU8[$5_1 + 2 | 0] << 16 | HEAPU8[$5_1 + 3 | 0] << 24);
$5_1 = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8 | (HEAPU8[$1_1 + 2 | 0] << 16 | HEAPU8[$1_1 + 3 | 0] << 24);
if ($2_1 - 1 >>> 0 >= 3) {
$10_1 = 0 - $12_1 | 0;
$2_1 = $2_1 & 1073741820;
$9_1 = $1_1;
$4_1 = $0;
while (1) {
$14_1 = $4_1 + $10_1 | 0;
$3_1 = $14_1 + 4 | 0;
$6_1 = $9_1 + $10_1 | 0;
$7_1 = HEAP32[$6_1 + 4 >> 2];
HEAP8[$3_1 | 0] = $7_1;
HEAP8[$3_1 + 1 | 0] = $7_1 >>> 8;
HEAP8[$3_1 + 2 | 0] = $7_1 >>> 16;
HEAP8[$3_1 + 3 | 0] = $7_1 >>> 24;
$3_1 = $14_1 + 8 | 0;
$7_1 = HEAP32[$6_1 + 8 >> 2];
HEAP8[$3_1 | 0] = $7_1;
HEAP8[$3_1 + 1 | 0] = $7_1 >>> 8;
HEAP8[$3_1 + 2 | 0] = $7_1 >>> 16;
HEAP8[$3_1 + 3 | 0] = $7_1 >>> 24;
$3_1 = $14_1 + 12 | 0;
$7_1 = HEAP32[$6_1 + 12 >> 2];
HEAP8[$3_1 | 0] = $7_1;
HEAP8[$3_1 + 1 | 0] = $7_1 >>> 8;
HEAP8[$3_1 + 2 | 0] = $7_1 >>> 16;
HEAP8[$3_1 + 3 | 0] = $7_1 >>> 24;
$3_1 = $14_1 + 16 | 0;
$7_1 = HEAP32[$6_1 + 16 >> 2];
HEAP8[$3_1 | 0] = $7_1;
HEAP8[$3_1 + 1 | 0] = $7_1 >>> 8;
HEAP8[$3_1 + 2 | 0] = $7_1 >>> 16;
HEAP8[$3_1 + 3 | 0] = $7_1 >>> 24;
$9_1 = $9_1 + 16 | 0;
$4_1 = $4_1 + 16 | 0;
$15_1 = $15_1 + 4 | 0;
if (($2_1 | 0) != ($15_1 | 0)) {
continue
}
break;
};
}
if ($13_1) {
$4_1 = (($15_1 << 2) - $12_1 | 0) + 4 | 0;
$2_1 = $4_1 + $0 | 0;
$6_1 = $1_1 + $4_1 | 0;
while (1) {
$1_1 = HEAP32[$6_1 >> 2];
HEAP8[$2_1 | 0] = $1_1;
HEAP8[$2_1 + 1 | 0] = $1_1 >>> 8;
HEAP8[$2_1 + 2 | 0] = $1_1 >>> 16;
HEAP8[$2_1 + 3 | 0] = $1_1 >>> 24;
$2_1 = $2_1 + 4 | 0;
$6_1 = $6_1 + 4 | 0;
$13_1 = $13_1 - 1 | 0;
if ($13_1) {
continue
}
break;
};
}
$1_1 = $0 + $11_1 | 0;
HEAP8[$1_1 | 0] = $8;
HEAP8[$1_1 + 1 | 0] = $8 >>> 8;
HEAP8[$1_1 + 2 | 0] = $8 >>> 16;
HEAP8[$1_1 + 3 | 0] = $8 >>> 24;
HEAP8[$0 | 0] = $5_1;
HEAP8[$0 + 1 | 0] = $5_1 >>> 8;
HEAP8[$0 + 2 | 0] = $5_1 >>> 16;
HEAP8[$0 + 3 | 0] = $5_1 >>> 24;
return $0;
}
$8 = $2_1 - 4 | 0;
$5_1 = $2_1 >>> 1 & 4;
$2_1 = $8 - $5_1 | 0;
$4_1 = $2_1 + $1_1 | 0;
$10_1 = HEAPU8[$4_1 | 0] | HEAPU8[$4_1 + 1 | 0] << 8 | (HEAPU8[$4_1 + 2 | 0] << 16 | HEAPU8[$4_1 + 3 | 0] << 24);
$4_1 = $1_1 + $8 | 0;
$9_1 = HEAPU8[$4_1 | 0] | HEAPU8[$4_1 + 1 | 0] << 8 | (HEAPU8[$4_1 + 2 | 0] << 16 | HEAPU8[$4_1 + 3 | 0] << 24);
$4_1 = $1_1 + $5_1 | 0;
$4_1 = HEAPU8[$4_1 | 0] | HEAPU8[$4_1 + 1 | 0] << 8 | (HEAPU8[$4_1 + 2 | 0] << 16 | HEAPU8[$4_1 + 3 | 0] << 24);
$1_1 = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8 | (HEAPU8[$1_1 + 2 | 0] << 16 | HEAPU8[$1_1 + 3 | 0] << 24);
HEAP8[$0 | 0] = $1_1;
HEAP8[$0 + 1 | 0] = $1_1 >>> 8;
HEAP8[$0 + 2 | 0] = $1_1 >>> 16;
HEAP8[$0 + 3 | 0] = $1_1 >>> 24;
$1_1 = $0 + $5_1 | 0;
HEAP8[$1_1 | 0] = $4_1;
HEAP8[$1_1 + 1 | 0] = $4_1 >>> 8;
HEAP8[$1_1 + 2 | 0] = $4_1 >>> 16;
HEAP8[$1_1 + 3 | 0] = $4_1 >>> 24;
$1_1 = $0 + $2_1 | 0;
HEAP8[$1_1 | 0] = $10_1;
HEAP8[$1_1 + 1 | 0] = $10_1 >>> 8;
HEAP8[$1_1 + 2 | 0] = $10_1 >>> 16;
HEAP8[$1_1 + 3 | 0] = $10_1 >>> 24;
$1_1 = $0 + $8 | 0;
HEAP8[$1_1 | 0] = $9_1;
HEAP8[$1_1 + 1 | 0] = $9_1 >>> 8;
HEAP8[$1_1 + 2 | 0] = $9_1 >>> 16;
HEAP8[$1_1 + 3 | 0] = $9_1 >>> 24;
return $0;
}

function $4() {
return 665024;
}

function $5() {
return 527440;
}

function $6($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
$7_1 = global$0 + -64 | 0;
global$0 = $7_1;
block : {
if ($0 >>> 0 > 256) {
break block
}
$7(664760, 264);
if ($0 >>> 0 < 4) {
break block
}
$2_1 = HEAPU8[527440];
if ($2_1 >>> 0 > 1) {
break block
}
$10_1 = HEAPU8[527441];
if ($10_1 >>> 0 > 2) {
break block
}
$4_1 = HEAPU8[527442];
if ($4_1 >>> 0 > 3) {
break block
}
HEAP8[664768] = $4_1;
HEAP32[166191] = $10_1;
HEAP8[664760] = $2_1;
$13_1 = HEAPU8[527443];
HEAP8[664769] = $13_1;
$4_1 = $7_1 + 56 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $7_1 + 48 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $7_1 + 40 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $7_1 + 32 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $7_1 + 24 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $7_1 + 16 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
HEAP32[$7_1 + 8 >> 2] = 0;
HEAP32[$7_1 + 12 >> 2] = 0;
$11_1 = $0 + 527440 | 0;
HEAP32[$7_1 + 4 >> 2] = $11_1;
$5_1 = 527444;
HEAP32[$7_1 >> 2] = 527444;
if (($0 | 0) == 4) {
break block
}
$4_1 = $7_1 + 8 | 0;
$9_1 = 664853;
while (1) {
$8 = HEAPU8[$5_1 | 0];
HEAP8[$12_1 + 664843 | 0] = $8;
if ($8 >>> 0 > 16) {
break block
}
$5_1 = $5_1 + 1 | 0;
if (($8 | 0) > ($11_1 - $5_1 | 0)) {
break block
}
block6 : {
block5 : {
if ($8) {
$0 = 0;
block4 : {
while (1) {
$3_1 = HEAPU8[$0 + $5_1 | 0];
if ($3_1 >>> 0 > 51) {
break block
}
$2_1 = ($3_1 >>> 0) / 13 | 0;
$2_1 = (($3_1 + Math_imul($2_1, -13) << 2) + $2_1 | 0) + 4 | 0;
HEAP8[$0 + $9_1 | 0] = $2_1;
$2_1 = ($2_1 & 255) + $4_1 | 0;
$3_1 = HEAPU8[$2_1 | 0] + 1 | 0;
HEAP8[$2_1 | 0] = $3_1;
if (($3_1 & 255) >>> 0 < 3) {
$0 = $0 + 1 | 0;
if (($8 | 0) == ($0 | 0)) {
break block4
}
continue;
}
break;
};
break block;
}
$5_1 = $0 + $5_1 | 0;
if ($12_1 >>> 0 > 8) {
break block5
}
break block6;
}
if ($12_1 >>> 0 < 9) {
break block6
}
}
if (($5_1 | 0) == ($11_1 | 0)) {
break block
}
$9_1 = $5_1 + 1 | 0;
HEAP32[$7_1 >> 2] = $9_1;
$8 = HEAPU8[$5_1 | 0];
HEAP8[664770] = $8;
if ($1_1 >>> 0 < $8 >>> 0) {
break block
}
if (($8 | 0) > ($11_1 - $9_1 | 0)) {
break block
}
if ($8) {
$0 = 0;
while (1) {
$2_1 = HEAPU8[$0 + $9_1 | 0];
if ($2_1 >>> 0 > 51) {
break block
}
$1_1 = ($2_1 >>> 0) / 13 | 0;
$1_1 = (($2_1 + Math_imul($1_1, -13) << 2) + $1_1 | 0) + 4 | 0;
HEAP8[$0 + 664771 | 0] = $1_1;
$1_1 = ($1_1 & 255) + $4_1 | 0;
$2_1 = HEAPU8[$1_1 | 0] + 1 | 0;
HEAP8[$1_1 | 0] = $2_1;
if (($2_1 & 255) >>> 0 >= 3) {
break block
}
$0 = $0 + 1 | 0;
if (($8 | 0) != ($0 | 0)) {
continue
}
break;
};
$9_1 = $0 + $9_1 | 0;
HEAP32[$7_1 >> 2] = $9_1;
}
$5_1 = 0;
$1_1 = 664853;
$10_1 = !$8 | !$10_1;
$3_1 = !$10_1;
block12 : {
while (1) {
block10 : {
block11 : {
block9 : {
$2_1 = HEAPU8[$5_1 + 664843 | 0];
if ($2_1) {
$0 = 0;
while (1) {
if ((HEAPU8[$0 + $1_1 | 0] >>> 2 | 0) + $0 >>> 0 > 16) {
break block
}
$0 = $0 + 1 | 0;
if (($0 | 0) != ($2_1 | 0)) {
continue
}
break;
};
break block9;
}
if ($3_1 | $5_1 >>> 0 > 8) {
break block10
}
break block11;
}
if ($5_1 >>> 0 < 9) {
break block11
}
break block12;
}
$1_1 = $1_1 + 16 | 0;
$5_1 = $5_1 + 1 | 0;
continue;
}
break;
};
if (!$10_1) {
break block
}
}
if (($9_1 | 0) != ($11_1 | 0)) {
break block
}
if ($8 >>> 0 < $13_1 >>> 0) {
break block
}
$3_1 = 0;
$0 = $4_1 + 4 | 0;
$2_1 = HEAPU8[665014];
$6_1 = HEAPU8[665013];
__inlined_func$8$1 : {
while (1) {
$1_1 = HEAPU8[$0 + $3_1 | 0];
$5_1 = 526208;
if ($1_1 >>> 0 < HEAPU8[($3_1 + 256 & 252) + $4_1 | 0]) {
break __inlined_func$8$1
}
$2_1 = !$1_1 + $2_1 | 0;
HEAP8[665014] = $2_1;
$6_1 = ($1_1 >>> 0 < 2) + $6_1 | 0;
HEAP8[665013] = $6_1;
$3_1 = $3_1 + 4 | 0;
if (($3_1 | 0) != 52) {
continue
}
break;
};
$0 = $4_1 + 5 | 0;
$2_1 = HEAPU8[665016];
$6_1 = HEAPU8[665015];
$3_1 = 0;
while (1) {
$1_1 = HEAPU8[$0 + $3_1 | 0];
$5_1 = 526208;
if ($1_1 >>> 0 < HEAPU8[(($3_1 + 256 & 252) + $4_1 | 0) + 1 | 0]) {
break __inlined_func$8$1
}
$2_1 = !$1_1 + $2_1 | 0;
HEAP8[665016] = $2_1;
$6_1 = ($1_1 >>> 0 < 2) + $6_1 | 0;
HEAP8[665015] = $6_1;
$3_1 = $3_1 + 4 | 0;
if (($3_1 | 0) != 52) {
continue
}
break;
};
$0 = $4_1 + 6 | 0;
$2_1 = HEAPU8[665018];
$6_1 = HEAPU8[665017];
$3_1 = 0;
while (1) {
$1_1 = HEAPU8[$0 + $3_1 | 0];
$5_1 = 526208;
if ($1_1 >>> 0 < HEAPU8[(($3_1 + 256 & 252) + $4_1 | 0) + 2 | 0]) {
break __inlined_func$8$1
}
$2_1 = !$1_1 + $2_1 | 0;
HEAP8[665018] = $2_1;
$6_1 = ($1_1 >>> 0 < 2) + $6_1 | 0;
HEAP8[665017] = $6_1;
$3_1 = $3_1 + 4 | 0;
if (($3_1 | 0) != 52) {
continue
}
break;
};
$0 = $4_1 + 7 | 0;
$3_1 = 0;
$2_1 = HEAPU8[665020];
$6_1 = HEAPU8[665019];
while (1) {
$1_1 = HEAPU8[$0 + $3_1 | 0];
$5_1 = 526208;
if ($1_1 >>> 0 < HEAPU8[(($3_1 + 256 & 252) + $4_1 | 0) + 3 | 0]) {
break __inlined_func$8$1
}
$2_1 = !$1_1 + $2_1 | 0;
HEAP8[665020] = $2_1;
$6_1 = ($1_1 >>> 0 < 2) + $6_1 | 0;
HEAP8[665019] = $6_1;
$3_1 = $3_1 + 4 | 0;
if (($3_1 | 0) != 52) {
continue
}
break;
};
$5_1 = 0;
}
$6_1 = !$5_1;
break block;
}
$9_1 = $9_1 + 16 | 0;
$12_1 = $12_1 + 1 | 0;
if (($5_1 | 0) != ($11_1 | 0)) {
continue
}
break;
};
}
global$0 = $7_1 - -64 | 0;
return $6_1;
}

function $7($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
block : {
if (!$1_1) {
break block
}
HEAP8[$0 | 0] = 0;
$2_1 = $0 + $1_1 | 0;
HEAP8[$2_1 - 1 | 0] = 0;
if ($1_1 >>> 0 < 3) {
break block
}
HEAP8[$0 + 2 | 0] = 0;
HEAP8[$0 + 1 | 0] = 0;
HEAP8[$2_1 - 3 | 0] = 0;
HEAP8[$2_1 - 2 | 0] = 0;
if ($1_1 >>> 0 < 7) {
break block
}
HEAP8[$0 + 3 | 0] = 0;
HEAP8[$2_1 - 4 | 0] = 0;
if ($1_1 >>> 0 < 9) {
break block
}
$3_1 = 0 - $0 & 3;
$2_1 = $3_1 + $0 | 0;
HEAP32[$2_1 >> 2] = 0;
$3_1 = $1_1 - $3_1 & -4;
$1_1 = $3_1 + $2_1 | 0;
HEAP32[$1_1 - 4 >> 2] = 0;
if ($3_1 >>> 0 < 9) {
break block
}
HEAP32[$2_1 + 8 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAP32[$1_1 - 8 >> 2] = 0;
HEAP32[$1_1 - 12 >> 2] = 0;
if ($3_1 >>> 0 < 25) {
break block
}
HEAP32[$2_1 + 24 >> 2] = 0;
HEAP32[$2_1 + 20 >> 2] = 0;
HEAP32[$2_1 + 16 >> 2] = 0;
HEAP32[$2_1 + 12 >> 2] = 0;
HEAP32[$1_1 - 16 >> 2] = 0;
HEAP32[$1_1 - 20 >> 2] = 0;
HEAP32[$1_1 - 24 >> 2] = 0;
HEAP32[$1_1 - 28 >> 2] = 0;
$4_1 = $2_1 & 4 | 24;
$1_1 = $3_1 - $4_1 | 0;
if ($1_1 >>> 0 < 32) {
break block
}
$3_1 = __wasm_i64_mul(0, 0, 1, 1);
$5_1 = i64toi32_i32$HIGH_BITS;
$2_1 = $2_1 + $4_1 | 0;
while (1) {
HEAP32[$2_1 >> 2] = $3_1;
HEAP32[$2_1 + 4 >> 2] = $5_1;
$4_1 = $2_1 + 24 | 0;
HEAP32[$4_1 >> 2] = $3_1;
HEAP32[$4_1 + 4 >> 2] = $5_1;
$4_1 = $2_1 + 16 | 0;
HEAP32[$4_1 >> 2] = $3_1;
HEAP32[$4_1 + 4 >> 2] = $5_1;
$4_1 = $2_1 + 8 | 0;
HEAP32[$4_1 >> 2] = $3_1;
HEAP32[$4_1 + 4 >> 2] = $5_1;
$2_1 = $2_1 + 32 | 0;
$1_1 = $1_1 - 32 | 0;
if ($1_1 >>> 0 > 31) {
continue
}
break;
};
}
return $0;
}

function $9() {
var $0 = 0, $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0;
$1_1 = global$0 - 1008 | 0;
global$0 = $1_1;
$9_1 = HEAP32[131924];
$10_1 = +fimport$0();
$2_1 = $1_1 + 856 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$0 = $1_1 + 840 | 0;
$2_1 = $0 + 8 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $1_1 + 892 | 0;
HEAP8[$2_1 | 0] = 0;
HEAP8[$2_1 + 1 | 0] = 0;
HEAP8[$2_1 + 2 | 0] = 0;
HEAP8[$2_1 + 3 | 0] = 0;
HEAP32[$1_1 + 840 >> 2] = 0;
HEAP32[$1_1 + 844 >> 2] = 0;
HEAP8[$1_1 + 889 | 0] = 0;
HEAP8[$1_1 + 890 | 0] = 0;
HEAP8[$1_1 + 891 | 0] = 0;
HEAP8[$1_1 + 892 | 0] = 0;
HEAP8[$1_1 + 888 | 0] = 1;
HEAP32[$1_1 + 880 >> 2] = 0;
HEAP32[$1_1 + 884 >> 2] = 0;
HEAP32[$1_1 + 864 >> 2] = 67108864;
HEAP32[$1_1 + 868 >> 2] = 0;
HEAPF64[$1_1 + 896 >> 3] = $10_1;
HEAPF64[$1_1 + 872 >> 3] = $10_1 + 0.0;
HEAPF64[$1_1 + 904 >> 3] = $10_1 + .1;
$4_1 = $1_1 + 248 | 0;
$7($4_1 + 8 | 0, 584);
HEAP32[$1_1 + 248 >> 2] = 664760;
HEAP32[$1_1 + 252 >> 2] = $0;
$0 = $1_1 + 12 | 0;
$7($0, 236);
block11 : {
block : {
if (!$10($4_1, $0)) {
break block
}
$17_1 = $1_1 + 496 | 0;
$18_1 = $1_1 + 736 | 0;
$19_1 = HEAP32[$9_1 + 948 >> 2];
$14_1 = $1_1 + 992 | 0;
$20_1 = $1_1 + 10 | 0;
while (1) {
HEAP32[$14_1 >> 2] = 0;
HEAP32[$14_1 + 4 >> 2] = 0;
HEAP32[$1_1 + 984 >> 2] = 0;
HEAP32[$1_1 + 988 >> 2] = 0;
$2_1 = __wasm_i64_mul($8, $15_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$0 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $0 ^ $3_1, 484763065, -1084733587);
$0 = i64toi32_i32$HIGH_BITS;
HEAP32[$1_1 + 1e3 >> 2] = $2_1 ^ $0;
HEAP32[$1_1 + 1004 >> 2] = $0;
$2($1_1 + 912 | 0, $18_1, 72);
while (1) {
$2_1 = (HEAP32[$1_1 + 504 >> 2] << 6) + 896 | 0;
if ($2_1 >>> 0 > HEAPU32[$1_1 + 500 >> 2]) {
if (!$11($17_1, $2_1, HEAP32[$1_1 + 252 >> 2])) {
break block
}
}
block10 : {
block3 : {
block2 : {
$7_1 = HEAPU8[$1_1 + 977 | 0];
$11_1 = HEAPU8[$1_1 + 976 | 0];
if ($7_1 >>> 0 >= $11_1 >>> 0) {
break block2
}
$0 = HEAP32[$1_1 + 1004 >> 2] + 1663821211 | 0;
$2_1 = HEAP32[$1_1 + 1e3 >> 2] - 642457575 | 0;
$0 = $2_1 >>> 0 < 3652509721 ? $0 + 1 | 0 : $0;
HEAP32[$1_1 + 1e3 >> 2] = $2_1;
HEAP32[$1_1 + 1004 >> 2] = $0;
$2_1 = __wasm_i64_mul($2_1 ^ (($0 & 2147483647) << 1 | $2_1 >>> 31), $0 ^ $0 >>> 31, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$0 = $3_1 >>> 29 | 0;
__wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $0 ^ $3_1, 484763065, -1084733587);
__wasm_i64_mul(i64toi32_i32$HIGH_BITS, 0, 100, 0);
if ((i64toi32_i32$HIGH_BITS | 0) >= ($19_1 | 0)) {
break block2
}
$2_1 = 10;
$0 = 12;
break block3;
}
$3_1 = 0;
HEAP32[$1_1 + 988 >> 2] = 0;
$6_1 = HEAP32[$1_1 + 248 >> 2];
$5_1 = HEAP32[$1_1 + 496 >> 2];
while (1) {
$2_1 = (HEAP32[($1_1 + 912 | 0) + ($3_1 << 2) >> 2] << 6) + $5_1 | 0;
$4_1 = HEAPU8[$2_1 + 23 | 0];
if ($4_1) {
$0 = 0;
while (1) {
$0 = $0 + 1 | 0;
$12_1 = HEAPU8[$2_1 + 20 | 0];
$2_1 = (HEAP32[$2_1 >> 2] << 6) + $5_1 | 0;
$12($1_1 + 984 | 0, $6_1, $5_1, $1_1 + 912 | 0, $3_1, $0, $12_1, $2_1);
if (($0 | 0) != ($4_1 | 0)) {
continue
}
break;
};
}
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) != 10) {
continue
}
break;
};
if ($7_1) {
$21_1 = $6_1 + 11 | 0;
$22_1 = $1_1 + 984 | 0;
$12_1 = $6_1;
$23_1 = $5_1;
$24_1 = $1_1 + 912 | 0;
if ($11_1) {
$3_1 = HEAP32[$1_1 + 952 >> 2];
$4_1 = HEAP32[$1_1 + 956 >> 2];
$2_1 = $7_1 - 1 | 0;
block8 : {
if (!$2_1) {
break block8
}
$0 = $2_1 & 7;
if ($0) {
$2_1 = $0;
while (1) {
$5_1 = $4_1 - 1 | 0;
$6_1 = $3_1 - 1 | 0;
$5_1 = ($6_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1;
$3_1 = $3_1 & $6_1;
$4_1 = $4_1 & $5_1;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
$2_1 = ($0 ^ -1) + $7_1 | 0;
}
if (($7_1 - 2 & 255) >>> 0 < 7) {
break block8
}
while (1) {
$0 = $4_1 - 1 | 0;
$5_1 = $3_1 - 1 | 0;
$0 = $4_1 & (($5_1 | 0) != -1 ? $0 + 1 | 0 : $0);
$4_1 = $0;
$0 = $0 - 1 | 0;
$3_1 = $3_1 & $5_1;
$5_1 = $3_1 - 1 | 0;
$0 = $4_1 & (($5_1 | 0) != -1 ? $0 + 1 | 0 : $0);
$4_1 = $0 - 1 | 0;
$3_1 = $3_1 & $5_1;
$5_1 = $3_1 - 1 | 0;
$0 = $0 & (($5_1 | 0) != -1 ? $4_1 + 1 | 0 : $4_1);
$4_1 = $0;
$0 = $0 - 1 | 0;
$3_1 = $3_1 & $5_1;
$6_1 = $3_1 - 1 | 0;
$0 = $4_1 & (($6_1 | 0) != -1 ? $0 + 1 | 0 : $0);
$5_1 = $0 - 1 | 0;
$3_1 = $3_1 & $6_1;
$4_1 = $3_1 - 1 | 0;
$0 = $0 & (($4_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1);
$5_1 = $0;
$0 = $0 - 1 | 0;
$3_1 = $3_1 & $4_1;
$4_1 = $3_1 - 1 | 0;
$0 = $5_1 & (($4_1 | 0) != -1 ? $0 + 1 | 0 : $0);
$5_1 = $0;
$0 = $0 - 1 | 0;
$3_1 = $3_1 & $4_1;
$6_1 = $3_1 - 1 | 0;
$0 = $5_1 & (($6_1 | 0) != -1 ? $0 + 1 | 0 : $0);
$4_1 = $0 - 1 | 0;
$3_1 = $3_1 & $6_1;
$5_1 = $3_1 - 1 | 0;
$4_1 = ($5_1 | 0) != -1 ? $4_1 + 1 | 0 : $4_1;
$3_1 = $3_1 & $5_1;
$4_1 = $0 & $4_1;
$2_1 = $2_1 - 8 | 0;
if ($2_1) {
continue
}
break;
};
}
$0 = __wasm_ctz_i64($3_1, $4_1);
} else {
$0 = 0
}
$12($22_1, $12_1, $23_1, $24_1, 10, 1, HEAPU8[$0 + $21_1 | 0], 0);
}
if (HEAP32[$1_1 + 988 >> 2]) {
break block10
}
$0 = $7_1 >>> 0 < $11_1 >>> 0;
$2_1 = $0 ? 10 : 12;
$0 = $0 ? 12 : 10;
}
HEAP8[$1_1 + 986 | 0] = 1;
HEAP8[$1_1 + 985 | 0] = $2_1;
HEAP8[$1_1 + 984 | 0] = $0;
}
HEAP8[$20_1 | 0] = HEAPU8[$1_1 + 986 | 0];
HEAP16[$1_1 + 8 >> 1] = HEAPU16[$1_1 + 984 >> 1];
if ($13($1_1 + 248 | 0, $1_1 + 912 | 0, $1_1 + 8 | 0)) {
continue
}
break;
};
$13_1 = !HEAPU8[$1_1 + 979 | 0] + $13_1 | 0;
$0 = $15_1;
$8 = $8 + 1 | 0;
$0 = $8 ? $0 : $0 + 1 | 0;
$15_1 = $0;
if (($8 | 0) != 100 | $0) {
continue
}
break;
};
$2_1 = HEAP32[$1_1 + 252 >> 2];
$14(HEAP32[$1_1 + 496 >> 2]);
HEAP32[$2_1 + 16 >> 2] = HEAP32[$2_1 + 16 >> 2] - HEAP32[$1_1 + 500 >> 2];
$16_1 = 1;
if (HEAP32[$9_1 + 952 >> 2] <= ($13_1 | 0)) {
break block11
}
$16_1 = HEAP32[$9_1 + 956 >> 2] > ($13_1 | 0) ? 3 : 2;
break block11;
}
$2_1 = HEAP32[$1_1 + 252 >> 2];
$14(HEAP32[$1_1 + 496 >> 2]);
HEAP32[$2_1 + 16 >> 2] = HEAP32[$2_1 + 16 >> 2] - HEAP32[$1_1 + 500 >> 2];
}
global$0 = $1_1 + 1008 | 0;
return $16_1 | 0;
}

function $10($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0;
$5_1 = HEAP32[$0 >> 2];
$2($0 + 8 | 0, $1_1, 236);
$2_1 = HEAP32[$1_1 + 216 >> 2];
$4_1 = HEAP32[$1_1 + 212 >> 2];
$6_1 = HEAP32[$1_1 + 208 >> 2];
$11_1 = HEAP32[$1_1 + 204 >> 2];
$12_1 = HEAP32[$1_1 + 200 >> 2];
$9_1 = HEAP32[$1_1 + 196 >> 2];
$8 = HEAP32[$1_1 + 192 >> 2];
$14_1 = HEAP32[$1_1 + 188 >> 2];
$13_1 = HEAP32[$1_1 + 184 >> 2];
HEAP32[$0 + 256 >> 2] = 1;
HEAP8[$0 + 244 | 0] = ($2_1 | ($4_1 | ($6_1 | ($11_1 | ($12_1 | ($9_1 | ($8 | ($14_1 | $13_1)))))))) != 0;
$16_1 = $7($0 + 260 | 0, 224);
$2_1 = $0 + 584 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $0 + 576 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $0 + 568 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAP32[$0 + 560 >> 2] = 0;
HEAP32[$0 + 564 >> 2] = 0;
block1 : {
if (HEAPU32[$0 + 252 >> 2] <= 9023) {
$2_1 = 0;
if (!$11($0 + 248 | 0, 9024, HEAP32[$0 + 4 >> 2])) {
break block1
}
}
$2_1 = HEAP32[$1_1 + 80 >> 2];
$1_1 = HEAP32[$0 + 248 >> 2];
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
HEAP32[$1_1 + 32 >> 2] = 0;
HEAP32[$1_1 + 36 >> 2] = 0;
HEAP32[$1_1 + 24 >> 2] = 0;
$4_1 = $1_1 + 16 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $1_1 + 8 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $1_1 + 40 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $1_1 + 48 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $1_1 + 56 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
HEAP32[$1_1 + 28 >> 2] = $2_1;
$10_1 = $0 + 488 | 0;
$2_1 = HEAPU8[$5_1 + 9 | 0];
$1_1 = HEAPU8[$5_1 + 10 | 0];
$3_1 = $1_1 ? HEAPU8[$5_1 + 8 | 0] : 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[$10_1 + 4 >> 2] = 0;
HEAP8[$0 + 557 | 0] = 0;
HEAP8[$0 + 558 | 0] = 0;
HEAP8[$0 + 556 | 0] = $2_1;
HEAP8[$0 + 555 | 0] = $1_1;
HEAP8[$0 + 554 | 0] = $3_1;
HEAP8[$0 + 553 | 0] = $2_1;
HEAP8[$0 + 552 | 0] = $1_1;
$2_1 = $10_1 + 56 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $10_1 + 48 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $10_1 + 40 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $10_1 + 32 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $10_1 + 24 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $10_1 + 16 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $10_1 + 8 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAP8[$0 + 559 | 0] = 0;
$2_1 = HEAPU8[$5_1 + 257 | 0] | HEAPU8[$5_1 + 258 | 0] << 8 | (HEAPU8[$5_1 + 259 | 0] << 16 | HEAPU8[$5_1 + 260 | 0] << 24);
HEAP32[$0 + 544 >> 2] = HEAPU8[$5_1 + 253 | 0] | HEAPU8[$5_1 + 254 | 0] << 8 | (HEAPU8[$5_1 + 255 | 0] << 16 | HEAPU8[$5_1 + 256 | 0] << 24);
HEAP32[$0 + 548 >> 2] = $2_1;
$11_1 = HEAPU8[$5_1 + 10 | 0];
block3 : {
if (!$11_1) {
break block3
}
HEAP32[$0 + 528 >> 2] = 1;
HEAP32[$0 + 532 >> 2] = 0;
$2_1 = HEAPU8[$5_1 + 11 | 0];
$3_1 = $2_1 & 252;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $4_1;
$6_1 = 0;
} else {
$6_1 = 1 << $4_1;
$3_1 = $6_1 - 1 & 1 >>> 32 - $4_1;
}
$12_1 = $6_1;
HEAP32[$0 + 536 >> 2] = $12_1;
$6_1 = $3_1;
HEAP32[$0 + 540 >> 2] = $3_1;
$17_1 = $0 + 560 | 0;
$2_1 = $17_1 + ((($2_1 >>> 0 > 7) + ($2_1 >>> 0 > 19) | 0) + ($2_1 >>> 0 > 35) << 3) | 0;
$3_1 = HEAP32[$2_1 >> 2];
$4_1 = HEAP32[$2_1 + 4 >> 2];
HEAP32[$2_1 >> 2] = $3_1 | 1;
HEAP32[$2_1 + 4 >> 2] = $4_1;
if (($11_1 | 0) == 1) {
break block3
}
$2_1 = $5_1 + 11 | 0;
$9_1 = 1;
$4_1 = 0;
$15_1 = 1;
$14_1 = 0;
while (1) {
$8 = $9_1 & 31;
if (($9_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $8;
$7_1 = 0;
} else {
$7_1 = 1 << $8;
$3_1 = $7_1 - 1 & 1 >>> 32 - $8;
}
$18_1 = $7_1;
$15_1 = $18_1 | $15_1;
$22_1 = $3_1;
$3_1 = $3_1 | $14_1;
$14_1 = $3_1;
HEAP32[$0 + 528 >> 2] = $15_1;
HEAP32[$0 + 532 >> 2] = $3_1;
$13_1 = $2_1 + 1 | 0;
$8 = HEAPU8[$13_1 | 0];
$3_1 = $8 & 252;
$7_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $7_1;
$7_1 = 0;
} else {
$19_1 = 1 << $7_1;
$3_1 = $19_1 - 1 & 1 >>> 32 - $7_1;
$7_1 = $19_1;
}
$7_1 = $7_1 + $12_1 | 0;
$6_1 = $3_1 + $6_1 | 0;
$6_1 = $7_1 >>> 0 < $12_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$12_1 = $7_1;
HEAP32[$0 + 536 >> 2] = $7_1;
HEAP32[$0 + 540 >> 2] = $6_1;
$3_1 = $17_1 + ((($8 >>> 0 > 7) + ($8 >>> 0 > 19) | 0) + ($8 >>> 0 > 35) << 3) | 0;
$8 = HEAP32[$3_1 >> 2];
$7_1 = $22_1 | HEAP32[$3_1 + 4 >> 2];
HEAP32[$3_1 >> 2] = $8 | $18_1;
HEAP32[$3_1 + 4 >> 2] = $7_1;
$2_1 = HEAPU8[$2_1 | 0];
$3_1 = HEAPU8[$13_1 | 0];
$20_1 = (($2_1 | 0) == ($3_1 + 4 | 0)) + $20_1 | 0;
HEAP8[$0 + 557 | 0] = $20_1;
$2_1 = ($3_1 >>> 2) - ($2_1 >>> 2) | 0;
$21_1 = (($2_1 | 0) > 0 ? $2_1 : 0) + $21_1 | 0;
HEAP16[$0 + 558 >> 1] = $21_1;
$2_1 = $13_1;
$9_1 = $9_1 + 1 | 0;
$4_1 = $9_1 ? $4_1 : $4_1 + 1 | 0;
if (($9_1 | 0) != ($11_1 | 0) | $4_1) {
continue
}
break;
};
}
$11_1 = $5_1 + 94 | 0;
$12_1 = $5_1 + 93 | 0;
$9_1 = $5_1 + 83 | 0;
$6_1 = 0;
while (1) {
$5_1 = $6_1 + $9_1 | 0;
$2_1 = HEAPU8[$5_1 | 0];
block5 : {
if (!$2_1) {
$3_1 = 0;
break block5;
}
$1_1 = HEAPU8[$12_1 + ($6_1 << 4) | 0];
$4_1 = $16_1 + ($1_1 << 2) | 0;
$3_1 = HEAP32[$4_1 >> 2];
if (!$3_1) {
$3_1 = $63($0, 0, $1_1);
HEAP32[$4_1 >> 2] = $3_1;
$2_1 = HEAPU8[$5_1 | 0];
}
if (($2_1 & 255) >>> 0 >= 2) {
$2_1 = 0;
while (1) {
$4_1 = $2_1;
$2_1 = HEAPU8[$2_1 + $11_1 | 0];
$1_1 = $3_1;
$3_1 = HEAP32[$0 + 248 >> 2] + ($1_1 << 6) | 0;
block9 : {
if ((($2_1 >>> 2 | 0) + 1 | 0) != (HEAPU8[$3_1 + 20 | 0] >>> 2 | 0)) {
$3_1 = $63($0, $1_1, $2_1);
break block9;
}
$8 = $1_1 ? ($3_1 + (($2_1 & 3) << 2) | 0) + 4 | 0 : $16_1 + ($2_1 << 2) | 0;
$3_1 = HEAP32[$8 >> 2];
if ($3_1) {
break block9
}
$3_1 = $63($0, $1_1, $2_1);
HEAP32[$8 >> 2] = $3_1;
}
$2_1 = $4_1 + 1 | 0;
if (HEAPU8[$5_1 | 0] > $4_1 + 2 >>> 0) {
continue
}
break;
};
}
$1_1 = HEAPU8[$0 + 555 | 0];
}
HEAP32[$10_1 + ($6_1 << 2) >> 2] = $3_1;
$1_1 = HEAPU8[$5_1 | 0] + $1_1 | 0;
HEAP8[$0 + 555 | 0] = $1_1;
$11_1 = $11_1 + 16 | 0;
$2_1 = 1;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != 10) {
continue
}
break;
};
}
return $2_1;
}

function $11($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
$3_1 = HEAP32[$0 + 4 >> 2];
$5_1 = $3_1 + (HEAP32[$2_1 + 24 >> 2] - HEAP32[$2_1 + 16 >> 2] | 0) | 0;
block : {
if ($5_1 >>> 0 < $1_1 >>> 0) {
break block
}
$3_1 = $3_1 + ($3_1 >>> 1 | 0) | 0;
$9_1 = $3_1 >>> 0 > $5_1 >>> 0 ? $1_1 : $1_1 >>> 0 < $3_1 >>> 0 ? $3_1 : $1_1;
$1_1 = HEAP32[$0 >> 2];
block8 : {
if ($1_1) {
if (!$9_1) {
$14($1_1);
return 0;
}
if ($9_1 >>> 0 > 4294967239) {
break block
}
$10_1 = $9_1 >>> 0 <= 8 ? 8 : $9_1 + 3 & -4;
$8 = $10_1 + 8 | 0;
$5_1 = $1_1 - 4 | 0;
$7_1 = HEAP32[$5_1 >> 2];
$6_1 = $5_1 + $7_1 | 0;
$3_1 = HEAP32[$6_1 >> 2];
$11_1 = $3_1 + $6_1 | 0;
block9 : {
if (($3_1 | 0) != HEAP32[$11_1 - 4 >> 2]) {
$3_1 = $5_1 + $8 | 0;
if ($3_1 + 16 >>> 0 <= $11_1 >>> 0) {
$4_1 = HEAP32[$6_1 + 8 >> 2];
HEAP32[HEAP32[$6_1 + 4 >> 2] + 8 >> 2] = $4_1;
HEAP32[$4_1 + 4 >> 2] = HEAP32[$6_1 + 4 >> 2];
$4_1 = $11_1 - $3_1 | 0;
HEAP32[$3_1 >> 2] = $4_1;
HEAP32[($3_1 + ($4_1 & -4) | 0) - 4 >> 2] = $4_1 | 1;
$4_1 = HEAP32[$3_1 >> 2] - 8 | 0;
block6 : {
if ($4_1 >>> 0 <= 127) {
$7_1 = ($4_1 >>> 3 | 0) - 1 | 0;
break block6;
}
$6_1 = Math_clz32($4_1);
$7_1 = (($4_1 >>> 29 - $6_1 ^ 4) - ($6_1 << 2) | 0) + 110 | 0;
if ($4_1 >>> 0 <= 4095) {
break block6
}
$4_1 = (($4_1 >>> 30 - $6_1 ^ 2) - ($6_1 << 1) | 0) + 71 | 0;
$7_1 = $4_1 >>> 0 >= 63 ? 63 : $4_1;
}
$4_1 = $7_1;
$6_1 = $4_1 << 4;
HEAP32[$3_1 + 4 >> 2] = $6_1 + 526400;
$6_1 = $6_1 + 526408 | 0;
HEAP32[$3_1 + 8 >> 2] = HEAP32[$6_1 >> 2];
HEAP32[$6_1 >> 2] = $3_1;
HEAP32[HEAP32[$3_1 + 8 >> 2] + 4 >> 2] = $3_1;
$10_1 = HEAP32[167795];
$6_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $6_1;
$7_1 = 0;
} else {
$7_1 = 1 << $6_1;
$4_1 = $7_1 - 1 & 1 >>> 32 - $6_1;
}
HEAP32[167794] = $7_1 | HEAP32[167794];
HEAP32[167795] = $4_1 | $10_1;
HEAP32[$5_1 >> 2] = $8;
HEAP32[$3_1 - 4 >> 2] = $8;
break block8;
}
if ($3_1 >>> 0 > $11_1 >>> 0) {
break block9
}
$3_1 = HEAP32[$6_1 + 8 >> 2];
HEAP32[HEAP32[$6_1 + 4 >> 2] + 8 >> 2] = $3_1;
HEAP32[$3_1 + 4 >> 2] = HEAP32[$6_1 + 4 >> 2];
$3_1 = HEAP32[$6_1 >> 2] + HEAP32[$5_1 >> 2] | 0;
HEAP32[$5_1 >> 2] = $3_1;
HEAP32[($5_1 + ($3_1 & -4) | 0) - 4 >> 2] = $3_1;
break block8;
}
if ($10_1 + 24 >>> 0 <= $7_1 >>> 0) {
HEAP32[$5_1 >> 2] = $8;
$3_1 = $5_1 + $8 | 0;
$5_1 = $7_1 - $8 | 0;
HEAP32[$3_1 >> 2] = $5_1;
$4_1 = $3_1 - 4 | 0;
HEAP32[$4_1 >> 2] = $8;
HEAP32[$4_1 + ($5_1 & -4) >> 2] = $5_1 | 1;
$5_1 = HEAP32[$3_1 >> 2] - 8 | 0;
block12 : {
if ($5_1 >>> 0 <= 127) {
$6_1 = ($5_1 >>> 3 | 0) - 1 | 0;
break block12;
}
$4_1 = Math_clz32($5_1);
$6_1 = (($5_1 >>> 29 - $4_1 ^ 4) - ($4_1 << 2) | 0) + 110 | 0;
if ($5_1 >>> 0 <= 4095) {
break block12
}
$5_1 = (($5_1 >>> 30 - $4_1 ^ 2) - ($4_1 << 1) | 0) + 71 | 0;
$6_1 = $5_1 >>> 0 >= 63 ? 63 : $5_1;
}
$5_1 = $6_1;
$4_1 = $5_1 << 4;
HEAP32[$3_1 + 4 >> 2] = $4_1 + 526400;
$4_1 = $4_1 + 526408 | 0;
HEAP32[$3_1 + 8 >> 2] = HEAP32[$4_1 >> 2];
HEAP32[$4_1 >> 2] = $3_1;
HEAP32[HEAP32[$3_1 + 8 >> 2] + 4 >> 2] = $3_1;
$4_1 = HEAP32[167795];
$3_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$5_1 = 1 << $3_1;
$6_1 = 0;
} else {
$6_1 = 1 << $3_1;
$5_1 = $6_1 - 1 & 1 >>> 32 - $3_1;
}
HEAP32[167794] = $6_1 | HEAP32[167794];
HEAP32[167795] = $4_1 | $5_1;
break block8;
}
if ($8 >>> 0 <= $7_1 >>> 0) {
break block8
}
}
$3_1 = $46($10_1);
if (!$3_1) {
break block
}
$4_1 = $3_1;
$3_1 = HEAP32[$5_1 >> 2] - 8 | 0;
$3_1 = $2($4_1, $1_1, $3_1 >>> 0 > $10_1 >>> 0 ? $10_1 : $3_1);
$14($1_1);
$1_1 = $3_1;
break block8;
}
$1_1 = $46($9_1);
if (!$1_1) {
break block
}
}
$3_1 = HEAP32[$2_1 + 16 >> 2] + ($9_1 - HEAP32[$0 + 4 >> 2] | 0) | 0;
HEAP32[$2_1 + 16 >> 2] = $3_1;
if (HEAPU32[$2_1 + 20 >> 2] < $3_1 >>> 0) {
HEAP32[$2_1 + 20 >> 2] = $3_1
}
HEAP32[$0 + 4 >> 2] = $9_1;
HEAP32[$0 >> 2] = $1_1;
$4_1 = 1;
}
return $4_1;
}

function $12($0, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1, $7_1) {
var $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0;
block : {
if (($5_1 | 0) != 1) {
break block
}
$9_1 = $6_1 >>> 2 | 0;
$8 = ($6_1 << 1 & 6) + $3_1 | 0;
if (($9_1 | 0) != (HEAPU8[$8 + 56 | 0] + 1 | 0)) {
if (($9_1 | 0) != (HEAPU8[($8 + 56 | 0) + 1 | 0] + 1 | 0)) {
break block
}
}
$9_1 = HEAP32[$0 + 4 >> 2];
if ($9_1 >>> 0 > 5) {
break block
}
$8 = ($9_1 | 0) != 5 ? 1 : HEAP32[$0 + 8 >> 2] + 1 | 0;
HEAP32[$0 + 4 >> 2] = 5;
HEAP32[$0 + 8 >> 2] = $8;
$9_1 = HEAP32[$0 + 20 >> 2] + 1663821211 | 0;
$10_1 = HEAP32[$0 + 16 >> 2] - 642457575 | 0;
$9_1 = $10_1 >>> 0 < 3652509721 ? $9_1 + 1 | 0 : $9_1;
HEAP32[$0 + 16 >> 2] = $10_1;
HEAP32[$0 + 20 >> 2] = $9_1;
$10_1 = __wasm_i64_mul($10_1 ^ (($9_1 & 2147483647) << 1 | $10_1 >>> 31), $9_1 ^ $9_1 >>> 31, 2135587861, -1640531527);
$11_1 = i64toi32_i32$HIGH_BITS;
$9_1 = $11_1 >>> 29 | 0;
__wasm_i64_mul($10_1 ^ (($11_1 & 536870911) << 3 | $10_1 >>> 29), $9_1 ^ $11_1, 484763065, -1084733587);
__wasm_i64_mul(i64toi32_i32$HIGH_BITS, 0, $8, $8 >> 31);
if (i64toi32_i32$HIGH_BITS) {
break block
}
HEAP8[$0 + 1 | 0] = 11;
HEAP8[$0 + 2 | 0] = 1;
HEAP8[$0 | 0] = $4_1;
}
block6 : {
block4 : {
if (!$7_1) {
$11_1 = ($6_1 >>> 2 | 0) + 1 | 0;
break block4;
}
$11_1 = ($6_1 >>> 2 | 0) + 1 | 0;
$8 = HEAPU8[$7_1 + 20 | 0];
if (($11_1 | 0) != ($8 >>> 2 | 0)) {
break block4
}
$8 = ($8 << 1 & 6) + $3_1 | 0;
if (($11_1 | 0) == (HEAPU8[$8 + 56 | 0] + 1 | 0)) {
$14_1 = 1;
break block4;
}
$14_1 = 1;
if ((HEAPU8[($8 + 56 | 0) + 1 | 0] + 1 | 0) != ($11_1 | 0)) {
break block6
}
}
while (1) {
$9_1 = (HEAP32[$3_1 >> 2] << 6) + $2_1 | 0;
$8 = HEAPU8[$9_1 + 20 | 0];
block9 : {
if (($11_1 | 0) == ($8 >>> 2 | 0)) {
if (HEAPU8[$1_1 | 0] == 1) {
$8 = ($6_1 ^ $8) & 3 ? 3 : 4;
break block9;
}
$8 = HEAPU8[$9_1 + 22 | 0] == HEAPU8[$9_1 + 21 | 0] ? 4 : 3;
break block9;
}
$8 = 0;
if (HEAPU8[$9_1 + 21 | 0]) {
break block9
}
if (!HEAPU8[$7_1 + 21 | 0] & ($7_1 | 0) != 0) {
break block9
}
$8 = 2;
}
$8 = $14_1 ? ($8 ? 1 : $8) : $8;
block11 : {
if (!$8) {
break block11
}
$10_1 = HEAP32[$0 + 4 >> 2];
if ($8 >>> 0 < $10_1 >>> 0) {
break block11
}
$9_1 = ($8 | 0) != ($10_1 | 0) ? 1 : HEAP32[$0 + 8 >> 2] + 1 | 0;
HEAP32[$0 + 4 >> 2] = $8;
HEAP32[$0 + 8 >> 2] = $9_1;
$8 = HEAP32[$0 + 20 >> 2] + 1663821211 | 0;
$10_1 = HEAP32[$0 + 16 >> 2] - 642457575 | 0;
$8 = $10_1 >>> 0 < 3652509721 ? $8 + 1 | 0 : $8;
HEAP32[$0 + 16 >> 2] = $10_1;
HEAP32[$0 + 20 >> 2] = $8;
$10_1 = __wasm_i64_mul($10_1 ^ (($8 & 2147483647) << 1 | $10_1 >>> 31), $8 ^ $8 >>> 31, 2135587861, -1640531527);
$12_1 = i64toi32_i32$HIGH_BITS;
$8 = $12_1 >>> 29 | 0;
__wasm_i64_mul($10_1 ^ (($12_1 & 536870911) << 3 | $10_1 >>> 29), $8 ^ $12_1, 484763065, -1084733587);
__wasm_i64_mul(i64toi32_i32$HIGH_BITS, 0, $9_1, $9_1 >> 31);
if (i64toi32_i32$HIGH_BITS) {
break block11
}
HEAP8[$0 + 2 | 0] = $5_1;
HEAP8[$0 + 1 | 0] = $13_1;
HEAP8[$0 | 0] = $4_1;
}
$3_1 = $3_1 + 4 | 0;
$13_1 = $13_1 + 1 | 0;
if (($13_1 | 0) != 10) {
continue
}
break;
};
}
}

function $13($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$7_1 = global$0 - 16 | 0;
global$0 = $7_1;
$12_1 = HEAPU8[$2_1 + 1 | 0];
$4_1 = HEAPU8[$2_1 | 0];
block2 : {
block5 : {
if (!(($4_1 | 0) != 12 & ($12_1 | 0) != 12)) {
$0 = ($12_1 | 0) == 12;
$3_1 = HEAPU8[$1_1 + 65 | 0];
$2_1 = HEAPU8[$1_1 + 64 | 0];
if (($0 | 0) == (($3_1 | 0) != ($2_1 | 0) | 0)) {
break block2
}
$4_1 = $0 ? -1 : 0;
$0 = HEAPU8[$1_1 + 66 | 0];
block4 : {
if (($12_1 | 0) == 12) {
if (!$0) {
break block2
}
HEAP8[$1_1 + 65 | 0] = 0;
HEAP8[$1_1 + 66 | 0] = $0 + $4_1;
$5_1 = HEAP32[$1_1 + 44 >> 2];
$0 = HEAP32[$1_1 + 40 >> 2];
break block4;
}
HEAP8[$1_1 + 66 | 0] = $0 + $4_1;
$0 = $3_1 + 3 | 0;
HEAP8[$1_1 + 65 | 0] = $0 >>> 0 < $2_1 >>> 0 ? $0 : $2_1;
$0 = HEAPU8[$1_1 + 68 | 0];
$2_1 = $0 & 31;
$5_1 = HEAP32[$1_1 + 40 >> 2];
if (($0 & 63) >>> 0 >= 32) {
$3_1 = -1 << $2_1;
$6_1 = 0;
} else {
$3_1 = (1 << $2_1) - 1 & -1 >>> 32 - $2_1;
$2_1 = -1 << $2_1;
$3_1 = $3_1 | $2_1;
$6_1 = $2_1;
}
$2_1 = ($0 | 0) == 64;
$0 = $5_1 & ($2_1 ? 0 : $6_1);
$2_1 = HEAP32[$1_1 + 44 >> 2] & ($2_1 ? 0 : $3_1);
$3_1 = $2_1 - 1 | 0;
$4_1 = $0 - 1 | 0;
$2_1 = $2_1 & (($4_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$3_1 = $2_1 - 1 | 0;
$0 = $0 & $4_1;
$4_1 = $0 - 1 | 0;
$2_1 = $2_1 & (($4_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$8 = $2_1 - 1 | 0;
$0 = $0 & $4_1;
$4_1 = $0 - 1 | 0;
$5_1 = $2_1 & (($4_1 | 0) != -1 ? $8 + 1 | 0 : $8);
$0 = $0 & $4_1;
}
(wasm2js_i32$0 = $1_1, wasm2js_i32$1 = __wasm_ctz_i64($0, $5_1)), HEAP8[wasm2js_i32$0 + 68 | 0] = wasm2js_i32$1;
break block5;
}
$10_1 = HEAPU8[$2_1 + 2 | 0];
HEAP8[$7_1 + 10 | 0] = $10_1;
HEAP8[$7_1 + 15 | 0] = 0;
HEAP8[$7_1 + 11 | 0] = 0;
HEAP8[$7_1 + 12 | 0] = 0;
HEAP8[$7_1 + 13 | 0] = 0;
HEAP8[$7_1 + 14 | 0] = 0;
HEAP16[$7_1 + 8 >> 1] = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
block21 : {
block12 : {
block11 : {
if (($4_1 | 0) == 10) {
$11_1 = HEAPU8[$1_1 + 65 | 0];
if (!$11_1) {
break block2
}
if (($10_1 | 0) != 1) {
break block2
}
$9_1 = HEAPU8[$1_1 + 66 | 0];
if (HEAPU8[$1_1 + 64 | 0]) {
$4_1 = HEAP32[$1_1 + 40 >> 2];
$5_1 = HEAP32[$1_1 + 44 >> 2];
$2_1 = $11_1 - 1 | 0;
block9 : {
if (!$2_1) {
break block9
}
$3_1 = $2_1 & 7;
if ($3_1) {
$2_1 = $3_1;
while (1) {
$6_1 = $5_1 - 1 | 0;
$8 = $4_1 - 1 | 0;
$6_1 = ($8 | 0) != -1 ? $6_1 + 1 | 0 : $6_1;
$4_1 = $4_1 & $8;
$5_1 = $5_1 & $6_1;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
$2_1 = $11_1 + ($3_1 ^ -1) | 0;
}
if (($11_1 - 2 & 255) >>> 0 < 7) {
break block9
}
while (1) {
$3_1 = $5_1 - 1 | 0;
$6_1 = $4_1 - 1 | 0;
$3_1 = $5_1 & (($6_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$5_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $6_1;
$6_1 = $4_1 - 1 | 0;
$3_1 = $5_1 & (($6_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$5_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $6_1;
$6_1 = $4_1 - 1 | 0;
$3_1 = $5_1 & (($6_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$8 = $3_1 - 1 | 0;
$4_1 = $4_1 & $6_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = $3_1 & (($5_1 | 0) != -1 ? $8 + 1 | 0 : $8);
$6_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = $3_1 & (($5_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1);
$6_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = $6_1 & (($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$6_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = $6_1 & (($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$6_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = ($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1;
$4_1 = $4_1 & $5_1;
$5_1 = $3_1 & $6_1;
$2_1 = $2_1 - 8 | 0;
if ($2_1) {
continue
}
break;
};
}
$2_1 = __wasm_ctz_i64($4_1, $5_1) << 24;
} else {
$2_1 = 0
}
$4_1 = $2_1 | ($9_1 << 16 | $11_1 << 8);
HEAP8[$7_1 + 11 | 0] = $4_1;
HEAP8[$7_1 + 12 | 0] = $4_1 >>> 8;
HEAP8[$7_1 + 13 | 0] = $4_1 >>> 16;
HEAP8[$7_1 + 14 | 0] = $4_1 >>> 24;
$2_1 = HEAPU8[(HEAP32[$0 >> 2] + ($2_1 >>> 24 | 0) | 0) + 11 | 0];
if (($12_1 | 0) == 11) {
break block11
}
break block12;
}
$9_1 = HEAP32[$0 + 248 >> 2];
$13_1 = HEAP32[($4_1 << 2) + $1_1 >> 2];
$2_1 = $9_1 + ($13_1 << 6) | 0;
if ($10_1 >>> 0 > HEAPU8[$2_1 + 23 | 0]) {
break block2
}
if (($4_1 | 0) == ($12_1 | 0)) {
break block2
}
if (HEAPU8[$2_1 + 21 | 0] == ($10_1 | 0)) {
$15_1 = HEAPU8[$1_1 + 66 | 0];
$11_1 = HEAPU8[$1_1 + 65 | 0];
$2_1 = HEAPU8[$1_1 + 64 | 0];
if ($2_1) {
$4_1 = HEAP32[$1_1 + 40 >> 2];
$5_1 = HEAP32[$1_1 + 44 >> 2];
$3_1 = $11_1;
block17 : {
if (!$3_1) {
if (HEAP32[HEAP32[$0 >> 2] + 4 >> 2] != 2) {
break block17
}
$3_1 = $2_1 >>> 0 >= 3 ? 3 : $2_1;
}
$2_1 = $3_1 - 1 | 0;
if (!$2_1) {
break block17
}
$6_1 = $2_1 & 7;
if ($6_1) {
$2_1 = $6_1;
while (1) {
$8 = $5_1 - 1 | 0;
$14_1 = $4_1 - 1 | 0;
$8 = ($14_1 | 0) != -1 ? $8 + 1 | 0 : $8;
$4_1 = $4_1 & $14_1;
$5_1 = $5_1 & $8;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
$2_1 = ($6_1 ^ -1) + $3_1 | 0;
}
if (($3_1 - 2 & 255) >>> 0 < 7) {
break block17
}
while (1) {
$6_1 = $5_1 - 1 | 0;
$8 = $4_1 - 1 | 0;
$3_1 = $5_1 & (($8 | 0) != -1 ? $6_1 + 1 | 0 : $6_1);
$6_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $8;
$5_1 = $4_1 - 1 | 0;
$3_1 = $6_1 & (($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$6_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = $6_1 & (($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$6_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = $6_1 & (($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$8 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = $3_1 & (($5_1 | 0) != -1 ? $8 + 1 | 0 : $8);
$6_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = $3_1 & (($5_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1);
$6_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = $6_1 & (($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$6_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & $5_1;
$5_1 = $4_1 - 1 | 0;
$3_1 = ($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1;
$4_1 = $4_1 & $5_1;
$5_1 = $3_1 & $6_1;
$2_1 = $2_1 - 8 | 0;
if ($2_1) {
continue
}
break;
};
}
$2_1 = __wasm_ctz_i64($4_1, $5_1) << 24;
} else {
$2_1 = 0
}
$2_1 = $2_1 | $15_1 << 16 | $11_1 << 8;
HEAP8[$7_1 + 11 | 0] = $2_1;
HEAP8[$7_1 + 12 | 0] = $2_1 >>> 8;
HEAP8[$7_1 + 13 | 0] = $2_1 >>> 16;
HEAP8[$7_1 + 14 | 0] = $2_1 >>> 24;
}
$2_1 = $10_1 - 1 | 0;
block19 : {
if (!$2_1) {
break block19
}
$4_1 = $2_1 & 7;
if ($4_1) {
$2_1 = $4_1;
while (1) {
$13_1 = HEAP32[$9_1 + ($13_1 << 6) >> 2];
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
$2_1 = $10_1 + ($4_1 ^ -1) | 0;
}
if (($10_1 - 2 & 255) >>> 0 < 7) {
break block19
}
while (1) {
$13_1 = HEAP32[$9_1 + (HEAP32[$9_1 + (HEAP32[$9_1 + (HEAP32[$9_1 + (HEAP32[$9_1 + (HEAP32[$9_1 + (HEAP32[$9_1 + (HEAP32[$9_1 + ($13_1 << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2];
$2_1 = $2_1 - 8 | 0;
if ($2_1) {
continue
}
break;
};
}
$2_1 = HEAPU8[($9_1 + ($13_1 << 6) | 0) + 20 | 0];
if (($12_1 | 0) != 11) {
break block12
}
if (($10_1 | 0) != 1) {
break block2
}
}
$4_1 = ($2_1 << 1 & 6) + $1_1 | 0;
$2_1 = $2_1 >>> 2 & 63;
if ((HEAPU8[$4_1 + 56 | 0] + 1 | 0) == ($2_1 | 0)) {
break block21
}
if (($2_1 | 0) != (HEAPU8[($4_1 + 56 | 0) + 1 | 0] + 1 | 0)) {
break block2
}
break block21;
}
$4_1 = HEAP32[($12_1 << 2) + $1_1 >> 2];
if (!$4_1) {
break block21
}
if (((($2_1 & 252) >>> 2 | 0) + 1 | 0) != (HEAPU8[(HEAP32[$0 + 248 >> 2] + ($4_1 << 6) | 0) + 20 | 0] >>> 2 | 0)) {
break block2
}
}
$2_1 = HEAPU16[$7_1 + 12 >> 1] | HEAPU16[$7_1 + 14 >> 1] << 16;
HEAP32[$7_1 >> 2] = HEAPU16[$7_1 + 8 >> 1] | HEAPU16[$7_1 + 10 >> 1] << 16;
HEAP32[$7_1 + 4 >> 2] = $2_1;
$23($0, $1_1, $7_1);
}
$16_1 = 1;
}
global$0 = $7_1 + 16 | 0;
return $16_1;
}

function $14($0) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0;
if ($0) {
$2_1 = $0 - 4 | 0;
$1_1 = HEAP32[$2_1 >> 2];
$0 = HEAP32[$0 - 8 >> 2];
$4_1 = $0 & -2;
block2 : {
if (($0 | 0) == ($4_1 | 0)) {
$3_1 = $1_1;
$0 = $2_1;
break block2;
}
$0 = $2_1 - $4_1 | 0;
$3_1 = HEAP32[$0 + 8 >> 2];
HEAP32[HEAP32[$0 + 4 >> 2] + 8 >> 2] = $3_1;
HEAP32[$3_1 + 4 >> 2] = HEAP32[$0 + 4 >> 2];
$3_1 = $1_1 + $4_1 | 0;
$1_1 = HEAP32[$2_1 >> 2];
}
$2_1 = $1_1 + $2_1 | 0;
$1_1 = HEAP32[$2_1 >> 2];
if (HEAP32[($1_1 + $2_1 | 0) - 4 >> 2] != ($1_1 | 0)) {
$1_1 = HEAP32[$2_1 + 8 >> 2];
HEAP32[HEAP32[$2_1 + 4 >> 2] + 8 >> 2] = $1_1;
HEAP32[$1_1 + 4 >> 2] = HEAP32[$2_1 + 4 >> 2];
$3_1 = HEAP32[$2_1 >> 2] + $3_1 | 0;
}
HEAP32[$0 >> 2] = $3_1;
HEAP32[(($3_1 & -4) + $0 | 0) - 4 >> 2] = $3_1 | 1;
$2_1 = HEAP32[$0 >> 2] - 8 | 0;
block5 : {
if ($2_1 >>> 0 <= 127) {
$3_1 = ($2_1 >>> 3 | 0) - 1 | 0;
break block5;
}
$1_1 = Math_clz32($2_1);
$3_1 = (($2_1 >>> 29 - $1_1 ^ 4) - ($1_1 << 2) | 0) + 110 | 0;
if ($2_1 >>> 0 <= 4095) {
break block5
}
$1_1 = (($2_1 >>> 30 - $1_1 ^ 2) - ($1_1 << 1) | 0) + 71 | 0;
$3_1 = $1_1 >>> 0 >= 63 ? 63 : $1_1;
}
$1_1 = $3_1 << 4;
HEAP32[$0 + 4 >> 2] = $1_1 + 526400;
$1_1 = $1_1 + 526408 | 0;
HEAP32[$0 + 8 >> 2] = HEAP32[$1_1 >> 2];
HEAP32[$1_1 >> 2] = $0;
HEAP32[HEAP32[$0 + 8 >> 2] + 4 >> 2] = $0;
$2_1 = HEAP32[167794];
$1_1 = HEAP32[167795];
$0 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $0;
$4_1 = 0;
} else {
$4_1 = 1 << $0;
$3_1 = $4_1 - 1 & 1 >>> 32 - $0;
}
HEAP32[167794] = $4_1 | $2_1;
HEAP32[167795] = $1_1 | $3_1;
}
}

function $15($0, $1_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
var $2_1 = 0;
$0 = $6($0, 64);
if ($0) {
$2_1 = Math_imul(HEAPU8[664760], 960) + 524288 | 0;
HEAP32[131924] = $2_1;
$2(527700, $2_1, 712);
HEAP32[132102] = (Math_imul(HEAP32[132102], $1_1) >>> 0) / 100;
}
return $0 | 0;
}

function $16($0, $1_1) {
$0 = $0 | 0;
$1_1 = +$1_1;
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$3_1 = global$0 - 6864 | 0;
global$0 = $3_1;
$20_1 = +fimport$0();
$8 = $3_1 + 24 | 0;
$4_1 = $8 + 52 | 0;
HEAP8[$4_1 | 0] = 0;
HEAP8[$4_1 + 1 | 0] = 0;
HEAP8[$4_1 + 2 | 0] = 0;
HEAP8[$4_1 + 3 | 0] = 0;
HEAP8[$3_1 + 73 | 0] = 0;
HEAP8[$3_1 + 74 | 0] = 0;
HEAP8[$3_1 + 75 | 0] = 0;
HEAP8[$3_1 + 76 | 0] = 0;
HEAP8[$3_1 + 72 | 0] = $1_1 <= 0.0;
$4_1 = 0;
HEAP32[$3_1 + 64 >> 2] = 0;
HEAP32[$3_1 + 68 >> 2] = 0;
HEAP32[$3_1 + 52 >> 2] = 0;
HEAP32[$3_1 + 40 >> 2] = 0;
HEAP32[$3_1 + 44 >> 2] = 0;
HEAP32[$3_1 + 24 >> 2] = 0;
HEAP32[$3_1 + 28 >> 2] = 0;
HEAPF64[$3_1 + 80 >> 3] = $20_1;
HEAPF64[$3_1 + 56 >> 3] = $1_1 + $20_1;
HEAP32[$3_1 + 48 >> 2] = Math_imul($0, 52) + 8388608;
HEAPF64[$3_1 + 88 >> 3] = $20_1 + .1;
$5_1 = HEAP32[131924];
HEAP32[$3_1 + 32 >> 2] = $0;
HEAP32[$3_1 + 36 >> 2] = 0;
HEAP32[$3_1 + 448 >> 2] = 527700;
HEAP32[$3_1 + 444 >> 2] = 1;
HEAP32[$3_1 + 440 >> 2] = 3;
HEAP32[$3_1 + 436 >> 2] = 664760;
HEAP32[$3_1 + 452 >> 2] = $8;
$10_1 = $3_1 + 172 | 0;
$18($10_1, 664760, 0);
$11_1 = $3_1 + 96 | 0;
$2($11_1, $8, 72);
HEAP32[$3_1 + 96 >> 2] = 0;
HEAP32[$3_1 + 100 >> 2] = 0;
HEAP32[$3_1 + 104 >> 2] = $0 >>> 0 >= 5e3 ? 5e3 : $0;
HEAP32[$3_1 + 108 >> 2] = 0;
$0 = $3_1 + 472 | 0;
$2($0, $5_1 + 712 | 0, 232);
HEAP32[166256] = 0;
HEAP32[$3_1 + 704 >> 2] = 0;
$15_1 = 1;
$6_1 = $19(85320);
if ($6_1) {
HEAP32[$6_1 + 4 >> 2] = $11_1;
HEAP32[$6_1 >> 2] = $10_1;
block1 : {
if (!$20($6_1, $0, 2)) {
break block1
}
HEAP32[$6_1 + 624 >> 2] = 0;
$4_1 = $3_1 + 456 | 0;
HEAP32[$4_1 + 8 >> 2] = HEAP32[131567];
$0 = HEAP32[131566];
HEAP32[$3_1 + 456 >> 2] = HEAP32[131565];
HEAP32[$3_1 + 460 >> 2] = $0;
$21($6_1, 0, $4_1);
$19_1 = $6_1 + 592 | 0;
block2 : {
if (!HEAP32[$6_1 + 624 >> 2]) {
break block2
}
$11_1 = $6_1 + 33400 | 0;
$16_1 = $6_1 + 608 | 0;
$13_1 = $6_1 + 248 | 0;
while (1) {
$5_1 = HEAP32[$6_1 + 4 >> 2];
$2_1 = HEAP32[$5_1 + 52 >> 2] + 1 | 0;
HEAP32[$5_1 + 52 >> 2] = $2_1;
$0 = HEAPU8[$5_1 + 48 | 0];
block4 : {
if (($2_1 | 0) != 32) {
if (!($0 & 1)) {
break block4
}
break block2;
}
if ($0 & 1) {
break block2
}
HEAP32[$5_1 + 52 >> 2] = 0;
$1_1 = +fimport$0();
HEAPF64[$5_1 + 56 >> 3] = $1_1;
$2_1 = $1_1 >= HEAPF64[$5_1 + 32 >> 3];
HEAP8[$5_1 + 48 | 0] = $2_1;
block5 : {
if (!($1_1 >= HEAPF64[$5_1 + 64 >> 3])) {
break block5
}
$0 = HEAP32[$5_1 + 40 >> 2];
if (!$0) {
break block5
}
HEAPF64[$5_1 + 64 >> 3] = $1_1 + .1;
$0 = FUNCTION_TABLE[$0 | 0](HEAP32[$5_1 + 44 >> 2]) | HEAPU8[$5_1 + 48 | 0];
HEAP8[$5_1 + 48 | 0] = $0;
if (!($0 & 1)) {
break block4
}
break block2;
}
if ($2_1) {
break block2
}
}
$2_1 = HEAP32[$5_1 + 4 >> 2];
$4_1 = $2_1;
$0 = HEAP32[$5_1 >> 2];
if (!$2_1 & $0 >>> 0 > 799 | $2_1) {
break block2
}
$2_1 = HEAP32[$5_1 + 12 >> 2];
if (($2_1 | 0) == ($4_1 | 0) & HEAPU32[$5_1 + 8 >> 2] <= $0 >>> 0 | $2_1 >>> 0 < $4_1 >>> 0) {
break block2
}
$14_1 = HEAP32[$6_1 + 624 >> 2] - 1 | 0;
HEAP32[$6_1 + 624 >> 2] = $14_1;
$12_1 = HEAP32[$6_1 + 616 >> 2];
$2_1 = $12_1 + ($14_1 << 3) | 0;
$0 = HEAP32[$2_1 >> 2];
$9_1 = HEAP32[$2_1 + 4 >> 2];
$10_1 = HEAP32[$12_1 >> 2];
$2_1 = 0;
block6 : {
if ($14_1 >>> 0 < 2) {
break block6
}
$5_1 = 0;
$7_1 = 1;
while (1) {
$17_1 = $7_1;
$18_1 = $12_1 + ($7_1 << 3) | 0;
$2_1 = $18_1 + 8 | 0;
$8 = HEAP32[$2_1 >> 2];
$7_1 = HEAP32[$18_1 >> 2];
$4_1 = HEAP32[$2_1 + 4 >> 2];
$2_1 = HEAP32[$18_1 + 4 >> 2];
if (($4_1 | 0) < ($2_1 | 0)) {
$2_1 = 1
} else {
$2_1 = $7_1 >>> 0 > $8 >>> 0 & ($2_1 | 0) >= ($4_1 | 0)
}
$2_1 = $17_1 + $2_1 | 0;
$7_1 = ($2_1 << 3) + $12_1 | 0;
$4_1 = HEAP32[$7_1 >> 2];
$7_1 = HEAP32[$7_1 + 4 >> 2];
if (($9_1 | 0) > ($7_1 | 0)) {
$17_1 = 1
} else {
$17_1 = ($7_1 | 0) <= ($9_1 | 0) & $0 >>> 0 > $4_1 >>> 0
}
if (!$17_1) {
$2_1 = $5_1;
break block6;
}
$5_1 = $12_1 + ($5_1 << 3) | 0;
HEAP32[$5_1 >> 2] = $4_1;
HEAP32[$5_1 + 4 >> 2] = $7_1;
$5_1 = $2_1;
$7_1 = $2_1 << 1 | 1;
if ($14_1 >>> 0 > $7_1 >>> 0) {
continue
}
break;
};
}
$2_1 = $12_1 + ($2_1 << 3) | 0;
HEAP32[$2_1 >> 2] = $0;
HEAP32[$2_1 + 4 >> 2] = $9_1;
$7_1 = $10_1 ^ -1;
$12_1 = $22($6_1, $7_1);
block8 : {
if (($12_1 | 0) <= 0) {
break block8
}
$2_1 = $11_1;
while (1) {
$4_1 = HEAP32[$16_1 >> 2];
$10_1 = HEAP32[$6_1 + 592 >> 2];
$5_1 = HEAPU8[$2_1 + 4 | 0] | HEAPU8[$2_1 + 5 | 0] << 8 | (HEAPU8[$2_1 + 6 | 0] << 16 | HEAPU8[$2_1 + 7 | 0] << 24);
$0 = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8 | (HEAPU8[$2_1 + 2 | 0] << 16 | HEAPU8[$2_1 + 3 | 0] << 24);
HEAP32[$3_1 + 712 >> 2] = $0;
HEAP32[$3_1 + 716 >> 2] = $5_1;
$17_1 = $10_1 + Math_imul($4_1, 88) | 0;
$4_1 = $10_1 + Math_imul($7_1, 88) | 0;
$10_1 = $2($17_1, $4_1, 72);
HEAP32[$10_1 + 72 >> 2] = $7_1;
$0 = ($5_1 & 16777215) << 8 | $0 >>> 24;
HEAP8[$10_1 + 79 | 0] = $0;
HEAP16[$10_1 + 76 >> 1] = HEAPU16[$3_1 + 712 >> 1];
HEAP8[$10_1 + 78 | 0] = HEAPU8[$3_1 + 714 | 0];
HEAP8[$10_1 + 82 | 0] = $0 + HEAPU8[$4_1 + 82 | 0];
$0 = HEAPU16[$4_1 + 80 >> 1];
HEAP16[$10_1 + 80 >> 1] = (($0 | 0) != 65535) + $0;
$0 = HEAP32[$3_1 + 716 >> 2];
HEAP32[$3_1 + 16 >> 2] = HEAP32[$3_1 + 712 >> 2];
HEAP32[$3_1 + 20 >> 2] = $0;
$23($6_1, $10_1, $3_1 + 16 | 0);
$9_1 = $24($19_1, HEAP32[$13_1 >> 2], $10_1);
$0 = HEAP32[$9_1 + 4 >> 2];
block10 : {
block9 : {
if (!$0) {
break block9
}
$0 = HEAP32[$19_1 >> 2] + Math_imul($0, 88) | 0;
if (($0 | 0) == 88) {
break block9
}
if (HEAPU16[$0 - 8 >> 1] <= HEAPU16[$10_1 + 80 >> 1]) {
break block10
}
}
$5_1 = HEAP32[$6_1 + 4 >> 2];
$0 = HEAP32[$5_1 >> 2];
$4_1 = HEAP32[$5_1 + 4 >> 2];
$10_1 = HEAP32[$5_1 + 12 >> 2];
if (($4_1 | 0) == ($10_1 | 0) & HEAPU32[$5_1 + 8 >> 2] <= $0 >>> 0 | $4_1 >>> 0 > $10_1 >>> 0) {
break block8
}
$0 = $0 + 1 | 0;
$4_1 = $0 ? $4_1 : $4_1 + 1 | 0;
HEAP32[$5_1 >> 2] = $0;
HEAP32[$5_1 + 4 >> 2] = $4_1;
$4_1 = HEAP32[$16_1 >> 2];
$0 = $4_1 + 1 | 0;
HEAP32[$16_1 >> 2] = $0;
HEAP32[$9_1 + 4 >> 2] = $0;
$21($6_1, $4_1, $3_1 + 456 | 0);
}
$2_1 = $2_1 + 8 | 0;
$12_1 = $12_1 - 1 | 0;
if ($12_1) {
continue
}
break;
};
}
if (HEAP32[$6_1 + 624 >> 2]) {
continue
}
break;
};
}
block11 : {
$9_1 = HEAP32[$19_1 >> 2];
$2_1 = HEAP32[$3_1 + 456 >> 2];
$0 = $9_1 + Math_imul($2_1, 88) | 0;
$0 = HEAPU8[$0 + 82 | 0] + HEAPU16[$0 + 80 >> 1] | 0;
if ($0 >>> 0 > 2048) {
break block11
}
HEAP32[166256] = $0;
if ($2_1) {
while (1) {
$10_1 = $0 - 1 | 0;
$5_1 = Math_imul($10_1, 3);
$4_1 = $5_1 + 665028 | 0;
$8 = $9_1 + Math_imul($2_1, 88) | 0;
$2_1 = HEAPU8[$8 + 76 | 0] | HEAPU8[$8 + 77 | 0] << 8;
HEAP8[$4_1 | 0] = $2_1;
HEAP8[$4_1 + 1 | 0] = $2_1 >>> 8;
HEAP8[$5_1 + 665030 | 0] = HEAPU8[$8 + 78 | 0];
$4_1 = HEAPU8[$8 + 79 | 0];
if ($4_1) {
$0 = (Math_imul($0, 3) - Math_imul($4_1, 3) | 0) + 665025 | 0;
$11_1 = $9_1 + Math_imul(HEAP32[$8 + 72 >> 2], 88) | 0;
$2_1 = HEAPU8[$11_1 + 65 | 0];
$7_1 = $4_1;
while (1) {
block15 : {
if (($2_1 | 0) == HEAPU8[$11_1 + 64 | 0]) {
HEAP8[$0 | 0] = 10;
HEAP8[$0 + 1 | 0] = 12;
HEAP8[$0 + 2 | 0] = 1;
$2_1 = 0;
break block15;
}
HEAP8[$0 | 0] = 12;
HEAP8[$0 + 1 | 0] = 10;
HEAP8[$0 + 2 | 0] = 1;
$5_1 = $2_1 + 3 | 0;
$2_1 = HEAPU8[$11_1 + 64 | 0];
$2_1 = ($2_1 | 0) > ($5_1 | 0) ? $5_1 : $2_1;
}
$0 = $0 + 3 | 0;
$7_1 = $7_1 - 1 | 0;
if ($7_1) {
continue
}
break;
};
}
$0 = $10_1 - $4_1 | 0;
$2_1 = HEAP32[$8 + 72 >> 2];
if ($2_1) {
continue
}
break;
};
$0 = HEAP32[166256];
}
if (($0 | 0) > 2047) {
break block11
}
if (HEAPU8[$3_1 + 464 | 0] == 1) {
HEAP32[166256] = $0 + 1;
$0 = Math_imul($0, 3);
HEAP8[$0 + 665030 | 0] = 1;
$0 = $0 + 665028 | 0;
HEAP8[$0 | 0] = 12;
HEAP8[$0 + 1 | 0] = 10;
$0 = HEAP32[166256];
}
$25(665024, $0 - 1 | 0, $6_1);
$2_1 = 0;
if (!$20($6_1, 527700, 2)) {
break block1
}
$0 = HEAP32[166256];
$4_1 = HEAP32[$6_1 + 256 >> 2] + Math_imul($0, 14) << 6;
if ($4_1 >>> 0 > HEAPU32[$6_1 + 252 >> 2]) {
if (!$11($6_1 + 248 | 0, $4_1, HEAP32[$6_1 + 4 >> 2])) {
break block1
}
$0 = HEAP32[166256];
}
$2($3_1 + 712 | 0, $6_1 + 488 | 0, 72);
if (($0 | 0) > 0) {
$0 = 665028;
while (1) {
$4_1 = $3_1 + 12 | 0;
HEAP8[$4_1 + 2 | 0] = HEAPU8[$0 + 2 | 0];
HEAP16[$3_1 + 12 >> 1] = HEAPU8[$0 | 0] | HEAPU8[$0 + 1 | 0] << 8;
$13($6_1, $3_1 + 712 | 0, $4_1);
$0 = $0 + 3 | 0;
$2_1 = $2_1 + 1 | 0;
if (($2_1 | 0) < HEAP32[166256]) {
continue
}
break;
};
}
$0 = HEAP32[$6_1 + 4 >> 2];
$14(HEAP32[$6_1 + 600 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$6_1 + 604 >> 2];
$0 = $6_1 + 608 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$6_1 + 600 >> 2] = 0;
HEAP32[$6_1 + 604 >> 2] = 0;
if (!$26($19_1, 1, HEAP32[$6_1 + 4 >> 2])) {
$2_1 = 0;
break block1;
}
$4_1 = $3_1 + 712 | 0;
$2_1 = $2(HEAP32[$6_1 + 592 >> 2], $4_1, 72);
$0 = $2_1 + 80 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$2_1 + 72 >> 2] = 0;
HEAP32[$2_1 + 76 >> 2] = 0;
$2_1 = $24($19_1, HEAP32[$6_1 + 248 >> 2], $4_1);
$0 = HEAP32[$6_1 + 608 >> 2] + 1 | 0;
HEAP32[$2_1 + 4 >> 2] = $0;
HEAP32[$6_1 + 608 >> 2] = $0;
$2_1 = ($27($6_1, -1, -1, $4_1) | 0) == 1;
break block1;
}
$2_1 = 0;
HEAP32[166256] = 0;
}
$0 = HEAP32[$6_1 + 4 >> 2];
$14(HEAP32[$6_1 + 592 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$6_1 + 596 >> 2];
HEAP32[$6_1 + 592 >> 2] = 0;
HEAP32[$6_1 + 596 >> 2] = 0;
$4_1 = $6_1 + 600 | 0;
$14(HEAP32[$4_1 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$6_1 + 604 >> 2];
$0 = $6_1 + 608 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$6_1 + 592 >> 2] = 0;
HEAP32[$6_1 + 596 >> 2] = 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$0 = HEAP32[$6_1 + 4 >> 2];
$14(HEAP32[$6_1 + 616 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$6_1 + 620 >> 2];
HEAP32[$6_1 + 616 >> 2] = 0;
HEAP32[$6_1 + 620 >> 2] = 0;
$0 = HEAP32[$6_1 + 4 >> 2];
$14(HEAP32[$6_1 + 248 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$6_1 + 252 >> 2];
HEAP32[$6_1 + 248 >> 2] = 0;
HEAP32[$6_1 + 252 >> 2] = 0;
$14($6_1);
$7_1 = HEAP32[$3_1 + 100 >> 2];
$4_1 = HEAP32[$3_1 + 96 >> 2];
}
$5_1 = HEAP32[$3_1 + 32 >> 2];
$0 = HEAP32[$3_1 + 24 >> 2];
$9_1 = $5_1 - $0 | 0;
$10_1 = HEAP32[$3_1 + 28 >> 2];
$11_1 = HEAP32[$3_1 + 36 >> 2] - ($10_1 + ($0 >>> 0 > $5_1 >>> 0) | 0) | 0;
$5_1 = ($11_1 | 0) == ($7_1 | 0) & $4_1 >>> 0 < $9_1 >>> 0 | $7_1 >>> 0 < $11_1 >>> 0;
$4_1 = $5_1 ? $4_1 : $9_1;
$5_1 = $10_1 + ($5_1 ? $7_1 : $11_1) | 0;
$7_1 = $0;
$0 = $0 + $4_1 | 0;
$5_1 = $7_1 >>> 0 > $0 >>> 0 ? $5_1 + 1 | 0 : $5_1;
HEAP32[$3_1 + 24 >> 2] = $0;
HEAP32[$3_1 + 28 >> 2] = $5_1;
$1_1 = +fimport$0();
HEAPF64[$3_1 + 80 >> 3] = $1_1;
HEAP8[$3_1 + 72 | 0] = HEAPU8[$3_1 + 72 | 0] | (HEAPU8[$3_1 + 144 | 0] | $1_1 >= HEAPF64[$3_1 + 56 >> 3]);
block20 : {
if ($2_1) {
break block20
}
$8 = $19(43096);
if ($8) {
if (HEAP32[166256]) {
HEAP32[$8 + 43064 >> 2] = 1;
$2($8, 665024, 6148);
}
$10_1 = $8 + 43068 | 0;
$11_1 = $8 + 43036 | 0;
$12_1 = 1;
while (1) {
if (HEAP32[$8 + 43092 >> 2] < 6) {
$0 = HEAP32[$3_1 + 76 >> 2] + 1 | 0;
HEAP32[$3_1 + 76 >> 2] = $0;
$2_1 = HEAPU8[$3_1 + 72 | 0];
block26 : {
block25 : {
if (($0 | 0) != 32) {
if (!($2_1 & 1)) {
break block25
}
break block26;
}
if ($2_1 & 1) {
break block26
}
HEAP32[$3_1 + 76 >> 2] = 0;
$1_1 = +fimport$0();
HEAPF64[$3_1 + 80 >> 3] = $1_1;
$2_1 = $1_1 >= HEAPF64[$3_1 + 56 >> 3];
HEAP8[$3_1 + 72 | 0] = $2_1;
block27 : {
if (!($1_1 >= HEAPF64[$3_1 + 88 >> 3])) {
break block27
}
$0 = HEAP32[$3_1 + 64 >> 2];
if (!$0) {
break block27
}
HEAPF64[$3_1 + 88 >> 3] = $1_1 + .1;
$0 = FUNCTION_TABLE[$0 | 0](HEAP32[$3_1 + 68 >> 2]) | HEAPU8[$3_1 + 72 | 0];
HEAP8[$3_1 + 72 | 0] = $0;
if (!($0 & 1)) {
break block25
}
break block26;
}
if ($2_1) {
break block26
}
}
$0 = HEAP32[$3_1 + 28 >> 2];
$7_1 = $0;
$4_1 = HEAP32[$3_1 + 24 >> 2];
if (($0 & $4_1) == -1) {
break block26
}
$2_1 = HEAP32[$3_1 + 36 >> 2];
$0 = HEAP32[$3_1 + 32 >> 2];
if (($2_1 | 0) == ($7_1 | 0) & $0 >>> 0 <= $4_1 >>> 0 | $2_1 >>> 0 < $7_1 >>> 0) {
break block26
}
block29 : {
$5_1 = HEAP32[$8 + 43064 >> 2];
if (($5_1 | 0) > 0) {
$7_1 = 0;
$2_1 = $8;
$0 = $11_1;
$9_1 = 0;
while (1) {
$4_1 = $28($3_1 + 436 | 0, $12_1, $2_1);
HEAP32[$0 >> 2] = $4_1 + HEAP32[$0 >> 2];
$2_1 = $2_1 + 6148 | 0;
$0 = $0 + 4 | 0;
$7_1 = $4_1 | $7_1;
$9_1 = $9_1 + 1 | 0;
$5_1 = HEAP32[$8 + 43064 >> 2];
if (($9_1 | 0) < ($5_1 | 0)) {
continue
}
break;
};
if ($7_1 & 1) {
break block29
}
$4_1 = HEAP32[$3_1 + 24 >> 2];
$7_1 = HEAP32[$3_1 + 28 >> 2];
$2_1 = HEAP32[$3_1 + 36 >> 2];
$0 = HEAP32[$3_1 + 32 >> 2];
}
$15_1 = $3_1 + 712 | 0;
$18($15_1, 664760, $12_1);
$16_1 = $3_1 + 472 | 0;
$2($16_1, $3_1 + 24 | 0, 72);
HEAP32[$3_1 + 472 >> 2] = 0;
HEAP32[$3_1 + 476 >> 2] = 0;
$9_1 = $0 - $4_1 | 0;
$2_1 = $2_1 - (($0 >>> 0 < $4_1 >>> 0) + $7_1 | 0) | 0;
$0 = !$2_1 & $9_1 >>> 0 < 6e4;
HEAP32[$3_1 + 480 >> 2] = $0 ? $9_1 : 6e4;
HEAP32[$3_1 + 484 >> 2] = $0 ? $2_1 : 0;
$14_1 = $8 + Math_imul($5_1, 6148) | 0;
$9_1 = $17(527700, $15_1, 1, $16_1, $14_1);
$2_1 = HEAP32[$3_1 + 472 >> 2];
$4_1 = HEAP32[$3_1 + 32 >> 2];
$0 = HEAP32[$3_1 + 24 >> 2];
$18_1 = $4_1 - $0 | 0;
$13_1 = HEAP32[$3_1 + 476 >> 2];
$5_1 = HEAP32[$3_1 + 28 >> 2];
$7_1 = HEAP32[$3_1 + 36 >> 2] - ($5_1 + ($0 >>> 0 > $4_1 >>> 0) | 0) | 0;
$4_1 = ($13_1 | 0) == ($7_1 | 0) & $2_1 >>> 0 < $18_1 >>> 0 | $7_1 >>> 0 > $13_1 >>> 0;
$2_1 = $4_1 ? $2_1 : $18_1;
$4_1 = $5_1 + ($4_1 ? $13_1 : $7_1) | 0;
$7_1 = $0;
$0 = $0 + $2_1 | 0;
$4_1 = $7_1 >>> 0 > $0 >>> 0 ? $4_1 + 1 | 0 : $4_1;
HEAP32[$3_1 + 24 >> 2] = $0;
HEAP32[$3_1 + 28 >> 2] = $4_1;
$1_1 = +fimport$0();
HEAPF64[$3_1 + 80 >> 3] = $1_1;
HEAP8[$3_1 + 72 | 0] = HEAPU8[$3_1 + 72 | 0] | (HEAPU8[$3_1 + 520 | 0] | $1_1 >= HEAPF64[$3_1 + 56 >> 3]);
if (($9_1 | 0) != 1) {
break block26
}
$13_1 = 0;
$9_1 = 0;
$2_1 = HEAP32[$14_1 >> 2];
block30 : {
if (($2_1 | 0) <= 0) {
break block30
}
$4_1 = HEAPU8[$3_1 + 722 | 0] - HEAPU8[$3_1 + 721 | 0] | 0;
$0 = $14_1 + 4 | 0;
while (1) {
if (($4_1 | 0) != (HEAPU8[$3_1 + 722 | 0] - HEAPU8[$3_1 + 721 | 0] | 0)) {
break block30
}
$5_1 = $3_1 + 8 | 0;
HEAP8[$5_1 + 2 | 0] = HEAPU8[$0 + 2 | 0];
HEAP16[$3_1 + 8 >> 1] = HEAPU8[$0 | 0] | HEAPU8[$0 + 1 | 0] << 8;
$29($3_1 + 712 | 0, $5_1, 3);
$0 = $0 + 3 | 0;
$9_1 = $9_1 + 1 | 0;
if (($2_1 | 0) != ($9_1 | 0)) {
continue
}
break;
};
$9_1 = $2_1;
}
HEAP32[$14_1 >> 2] = $9_1;
$5_1 = Math_imul($9_1, -3);
$4_1 = $14_1 + 4 | 0;
while (1) {
block31 : {
$0 = $8 + Math_imul($13_1, 6148) | 0;
if (HEAP32[$0 >> 2] != ($9_1 | 0)) {
break block31
}
if ($9_1) {
$0 = $0 + 4 | 0;
$7_1 = $5_1;
$2_1 = $4_1;
while (1) {
if (HEAPU8[$0 | 0] != HEAPU8[$2_1 | 0]) {
break block31
}
$2_1 = $2_1 + 1 | 0;
$0 = $0 + 1 | 0;
$7_1 = $7_1 + 1 | 0;
if ($7_1) {
continue
}
break;
};
}
block33 : {
if (HEAP32[$8 + 43064 >> 2] != ($13_1 | 0)) {
break block33
}
HEAP32[$8 + 43064 >> 2] = $13_1 + 1;
if (HEAP32[$8 + 43092 >> 2] <= 0) {
break block33
}
$2_1 = $11_1 + ($13_1 << 2) | 0;
$7_1 = 0;
$0 = $10_1;
while (1) {
(wasm2js_i32$0 = $2_1, wasm2js_i32$1 = $28($3_1 + 436 | 0, HEAP32[$0 >> 2], $14_1) + HEAP32[$2_1 >> 2] | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
$0 = $0 + 4 | 0;
$7_1 = $7_1 + 1 | 0;
if (($7_1 | 0) < HEAP32[$8 + 43092 >> 2]) {
continue
}
break;
};
}
$0 = $11_1 + ($13_1 << 2) | 0;
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
break block29;
}
$13_1 = $13_1 + 1 | 0;
continue;
};
}
$0 = HEAP32[$8 + 43092 >> 2];
HEAP32[$8 + 43092 >> 2] = $0 + 1;
HEAP32[$10_1 + ($0 << 2) >> 2] = $12_1;
}
$12_1 = $12_1 + 1 | 0;
if (($12_1 | 0) != 201) {
continue
}
}
break;
};
$0 = 0;
$4_1 = HEAP32[$8 + 43064 >> 2];
block34 : {
if (($4_1 | 0) < 2) {
break block34
}
$0 = $4_1 - 1 | 0;
$9_1 = $0 & 3;
block36 : {
if ($4_1 - 2 >>> 0 < 3) {
$0 = 0;
$2_1 = 1;
break block36;
}
$2_1 = $8 + 43052 | 0;
$10_1 = $0 & -4;
$5_1 = $4_1 - 5 & -4;
$0 = 0;
$7_1 = 1;
while (1) {
$4_1 = $7_1 + 3 | 0;
$0 = HEAP32[$2_1 - 12 >> 2] > HEAP32[$11_1 + ($0 << 2) >> 2] ? $7_1 : $0;
$0 = HEAP32[$2_1 - 8 >> 2] > HEAP32[$11_1 + ($0 << 2) >> 2] ? $7_1 + 1 | 0 : $0;
$0 = HEAP32[$2_1 - 4 >> 2] > HEAP32[$11_1 + ($0 << 2) >> 2] ? $7_1 + 2 | 0 : $0;
$0 = HEAP32[$2_1 >> 2] > HEAP32[$11_1 + ($0 << 2) >> 2] ? $4_1 : $0;
$7_1 = $7_1 + 4 | 0;
$2_1 = $2_1 + 16 | 0;
if (($4_1 | 0) != ($10_1 | 0)) {
continue
}
break;
};
$2_1 = $5_1 + 5 | 0;
}
if (!$9_1) {
break block34
}
$7_1 = ($8 + ($2_1 << 2) | 0) + 43036 | 0;
while (1) {
$0 = HEAP32[$7_1 >> 2] > HEAP32[$11_1 + ($0 << 2) >> 2] ? $2_1 : $0;
$7_1 = $7_1 + 4 | 0;
$2_1 = $2_1 + 1 | 0;
$9_1 = $9_1 - 1 | 0;
if ($9_1) {
continue
}
break;
};
}
$2(665024, $8 + Math_imul($0, 6148) | 0, 6148);
$0 = HEAP32[$8 + 43092 >> 2];
$14($8);
$15_1 = 1;
if (($0 | 0) > 0) {
break block20
}
}
$15_1 = 0;
HEAP32[166256] = 0;
}
global$0 = $3_1 + 6864 | 0;
return $15_1 | 0;
}

function $17($0, $1_1, $2_1, $3_1, $4_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
$2_1 = $2_1 | 0;
$3_1 = $3_1 | 0;
$4_1 = $4_1 | 0;
var $5_1 = 0;
$5_1 = global$0 - 720 | 0;
global$0 = $5_1;
$2($5_1 + 8 | 0, $0, 712);
if (!$2_1) {
HEAP32[$5_1 + 716 >> 2] = 0
}
$0 = $31($1_1, $5_1 + 8 | 0, $3_1, $4_1);
global$0 = $5_1 + 720 | 0;
return $0 | 0;
}

function $18($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
$7_1 = global$0 + -64 | 0;
global$0 = $7_1;
$9_1 = $2($0, $1_1, 264);
$12_1 = $9_1 + 11 | 0;
$5_1 = $2_1;
$4_1 = $5_1 >> 31;
$8 = HEAPU8[$9_1 + 9 | 0];
block : {
if (!$8) {
break block
}
$11_1 = $8 & 1;
block2 : {
if (($8 | 0) == 1) {
break block2
}
$1_1 = $9_1 + 12 | 0;
$6_1 = $8 & 254;
$0 = $6_1;
while (1) {
$3_1 = $4_1;
$2_1 = $5_1;
$5_1 = HEAPU8[$1_1 - 1 | 0];
$2_1 = $2_1 + $5_1 | 0;
$4_1 = $2_1 >>> 0 < $5_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$3_1 = $4_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($4_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $4_1, 2135587861, -1640531527);
$4_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $4_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($4_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $4_1, 484763065, -1084733587);
$5_1 = HEAPU8[$1_1 | 0];
$4_1 = i64toi32_i32$HIGH_BITS;
$2_1 = $5_1 + ($2_1 ^ $4_1) | 0;
$3_1 = $4_1;
$3_1 = $2_1 >>> 0 < $5_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $3_1 >>> 31, 2135587861, -1640531527);
$4_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $4_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($4_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $4_1, 484763065, -1084733587);
$4_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $2_1 ^ $4_1;
$1_1 = $1_1 + 2 | 0;
$0 = $0 - 2 | 0;
if ($0) {
continue
}
break;
};
}
if (!$11_1) {
break block
}
$3_1 = $4_1;
$1_1 = HEAPU8[$6_1 + $12_1 | 0];
$0 = $1_1 + $5_1 | 0;
$1_1 = $0 >>> 0 < $1_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$3_1 = $1_1 >>> 31 | 0;
$0 = __wasm_i64_mul($0 ^ (($1_1 & 2147483647) << 1 | $0 >>> 31), $1_1 ^ $3_1, 2135587861, -1640531527);
$1_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $1_1 >>> 29 | 0;
$0 = __wasm_i64_mul($0 ^ (($1_1 & 536870911) << 3 | $0 >>> 29), $1_1 ^ $3_1, 484763065, -1084733587);
$1_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $0 ^ $1_1;
$4_1 = $1_1;
}
$3_1 = $4_1;
$0 = $5_1 + 56 | 0;
$3_1 = $0 >>> 0 < 56 ? $3_1 + 1 | 0 : $3_1;
$0 = __wasm_i64_mul($0 ^ (($3_1 & 2147483647) << 1 | $0 >>> 31), $3_1 ^ $3_1 >>> 31, 2135587861, -1640531527);
$1_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $1_1 >>> 29 | 0;
$0 = __wasm_i64_mul($0 ^ (($1_1 & 536870911) << 3 | $0 >>> 29), $1_1 ^ $3_1, 484763065, -1084733587);
$1_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $0 ^ $1_1;
$4_1 = $1_1;
$6_1 = $9_1 + 94 | 0;
$13_1 = $9_1 + 83 | 0;
$14_1 = $9_1 + 93 | 0;
$2_1 = 0;
while (1) {
$0 = HEAPU8[$2_1 + $13_1 | 0];
block3 : {
if (!$0) {
break block3
}
$15_1 = $0 & 1;
$11_1 = 0;
if (($0 | 0) != 1) {
$1_1 = $6_1;
$11_1 = $0 & 254;
$0 = $11_1;
while (1) {
$3_1 = $4_1;
$10_1 = HEAPU8[$1_1 - 1 | 0];
$5_1 = $10_1 + $5_1 | 0;
$4_1 = $5_1 >>> 0 < $10_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$3_1 = $4_1 >>> 31 | 0;
$4_1 = __wasm_i64_mul($5_1 ^ (($4_1 & 2147483647) << 1 | $5_1 >>> 31), $3_1 ^ $4_1, 2135587861, -1640531527);
$5_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $5_1 >>> 29 | 0;
$4_1 = __wasm_i64_mul($4_1 ^ (($5_1 & 536870911) << 3 | $4_1 >>> 29), $3_1 ^ $5_1, 484763065, -1084733587);
$5_1 = HEAPU8[$1_1 | 0];
$3_1 = i64toi32_i32$HIGH_BITS;
$4_1 = $5_1 + ($4_1 ^ $3_1) | 0;
$3_1 = $4_1 >>> 0 < $5_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$4_1 = __wasm_i64_mul($4_1 ^ (($3_1 & 2147483647) << 1 | $4_1 >>> 31), $3_1 ^ $3_1 >>> 31, 2135587861, -1640531527);
$5_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $5_1 >>> 29 | 0;
$4_1 = __wasm_i64_mul($4_1 ^ (($5_1 & 536870911) << 3 | $4_1 >>> 29), $3_1 ^ $5_1, 484763065, -1084733587);
$5_1 = i64toi32_i32$HIGH_BITS;
$10_1 = $5_1;
$5_1 = $4_1 ^ $5_1;
$4_1 = $10_1;
$1_1 = $1_1 + 2 | 0;
$0 = $0 - 2 | 0;
if ($0) {
continue
}
break;
};
}
if (!$15_1) {
break block3
}
$3_1 = $4_1;
$1_1 = HEAPU8[(($2_1 << 4) + $14_1 | 0) + $11_1 | 0];
$0 = $1_1 + $5_1 | 0;
$1_1 = $0 >>> 0 < $1_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$3_1 = $1_1 >>> 31 | 0;
$0 = __wasm_i64_mul($0 ^ (($1_1 & 2147483647) << 1 | $0 >>> 31), $1_1 ^ $3_1, 2135587861, -1640531527);
$1_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $1_1 >>> 29 | 0;
$0 = __wasm_i64_mul($0 ^ (($1_1 & 536870911) << 3 | $0 >>> 29), $1_1 ^ $3_1, 484763065, -1084733587);
$1_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $0 ^ $1_1;
$4_1 = $1_1;
}
$3_1 = $4_1;
$0 = $5_1 + 56 | 0;
$3_1 = $0 >>> 0 < 56 ? $3_1 + 1 | 0 : $3_1;
$0 = __wasm_i64_mul($0 ^ (($3_1 & 2147483647) << 1 | $0 >>> 31), $3_1 ^ $3_1 >>> 31, 2135587861, -1640531527);
$1_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $1_1 >>> 29 | 0;
$0 = __wasm_i64_mul($0 ^ (($1_1 & 536870911) << 3 | $0 >>> 29), $1_1 ^ $3_1, 484763065, -1084733587);
$1_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $0 ^ $1_1;
$4_1 = $1_1;
$6_1 = $6_1 + 16 | 0;
$2_1 = $2_1 + 1 | 0;
if (($2_1 | 0) != 10) {
continue
}
break;
};
$0 = $7_1 + 48 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $7_1 + 40 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $7_1 + 32 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $7_1 + 24 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $7_1 + 16 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$7_1 + 8 >> 2] = 0;
HEAP32[$7_1 + 12 >> 2] = 0;
HEAP32[$7_1 >> 2] = 0;
HEAP32[$7_1 + 4 >> 2] = 0;
$3_1 = HEAPU8[$9_1 + 10 | 0];
$1_1 = $3_1 - $8 | 0;
block5 : {
if (($1_1 | 0) <= 0) {
break block5
}
$2_1 = $1_1 & 3;
$0 = 0;
if ($8 - $3_1 >>> 0 <= 4294967292) {
$3_1 = $8 + $9_1 | 0;
$10_1 = $1_1 & 2147483644;
while (1) {
$1_1 = $0 + $3_1 | 0;
$6_1 = HEAPU8[$1_1 + 11 | 0] + $7_1 | 0;
HEAP8[$6_1 | 0] = HEAPU8[$6_1 | 0] + 1;
$6_1 = HEAPU8[$1_1 + 12 | 0] + $7_1 | 0;
HEAP8[$6_1 | 0] = HEAPU8[$6_1 | 0] + 1;
$6_1 = HEAPU8[$1_1 + 13 | 0] + $7_1 | 0;
HEAP8[$6_1 | 0] = HEAPU8[$6_1 | 0] + 1;
$1_1 = HEAPU8[$1_1 + 14 | 0] + $7_1 | 0;
HEAP8[$1_1 | 0] = HEAPU8[$1_1 | 0] + 1;
$0 = $0 + 4 | 0;
if (($10_1 | 0) != ($0 | 0)) {
continue
}
break;
};
}
if (!$2_1) {
break block5
}
$1_1 = (($0 + $8 | 0) + $9_1 | 0) + 11 | 0;
while (1) {
$0 = HEAPU8[$1_1 | 0] + $7_1 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$1_1 = $1_1 + 1 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
}
$12_1 = $8 + $12_1 | 0;
$11_1 = ($8 + $9_1 | 0) + 11 | 0;
$2_1 = 0;
$6_1 = 0;
while (1) {
$0 = HEAPU8[$6_1 + $7_1 | 0];
if ($0) {
$1_1 = $2_1 + $11_1 | 0;
$10_1 = $2_1 >> 31;
while (1) {
$9_1 = $1_1;
$3_1 = $4_1 + 1663821211 | 0;
$5_1 = $5_1 - 642457575 | 0;
$3_1 = $5_1 >>> 0 < 3652509721 ? $3_1 + 1 | 0 : $3_1;
$4_1 = $3_1;
$3_1 = $3_1 >>> 31 | 0;
$1_1 = __wasm_i64_mul($5_1 ^ (($4_1 & 2147483647) << 1 | $5_1 >>> 31), $3_1 ^ $4_1, 2135587861, -1640531527);
$8 = i64toi32_i32$HIGH_BITS;
$3_1 = $8 >>> 29 | 0;
__wasm_i64_mul($1_1 ^ (($8 & 536870911) << 3 | $1_1 >>> 29), $3_1 ^ $8, 484763065, -1084733587);
$8 = i64toi32_i32$HIGH_BITS;
$3_1 = $10_1;
$2_1 = $2_1 + 1 | 0;
$3_1 = $2_1 ? $3_1 : $3_1 + 1 | 0;
$10_1 = $3_1;
__wasm_i64_mul($8, 0, $2_1, $3_1);
$1_1 = i64toi32_i32$HIGH_BITS + $12_1 | 0;
HEAP8[$9_1 | 0] = HEAPU8[$1_1 | 0];
HEAP8[$1_1 | 0] = $6_1;
$1_1 = $9_1 + 1 | 0;
$0 = $0 - 1 | 0;
if ($0) {
continue
}
break;
};
}
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != 56) {
continue
}
break;
};
global$0 = $7_1 - -64 | 0;
}

function $19($0) {
var $1_1 = 0;
$1_1 = $46($0);
if ($1_1) {
$7($1_1, $0)
}
return $1_1;
}

function $20($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0;
$5_1 = global$0 - 80 | 0;
global$0 = $5_1;
HEAP32[$0 + 628 >> 2] = $2_1;
HEAP32[$0 + 624 >> 2] = 0;
$7($0 + 632 | 0, 32768);
block : {
if (!$10($0, $1_1)) {
break block
}
$1_1 = $5_1 + 8 | 0;
$2($1_1, $0 + 488 | 0, 72);
if ($2_1 >>> 0 >= 3) {
$62($0, $1_1, $2_1)
}
$1_1 = HEAP32[$0 + 4 >> 2];
$14(HEAP32[$0 + 600 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 604 >> 2];
$1_1 = $0 + 608 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
HEAP32[$0 + 600 >> 2] = 0;
HEAP32[$0 + 604 >> 2] = 0;
$2_1 = $0 + 592 | 0;
if (!$26($2_1, 1, HEAP32[$0 + 4 >> 2])) {
break block
}
$3_1 = $5_1 + 8 | 0;
$1_1 = $3(HEAP32[$0 + 592 >> 2], $3_1, 72);
$4_1 = $1_1 + 80 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
HEAP32[$1_1 + 72 >> 2] = 0;
HEAP32[$1_1 + 76 >> 2] = 0;
$2_1 = $24($2_1, HEAP32[$0 + 248 >> 2], $3_1);
$1_1 = HEAP32[$0 + 608 >> 2] + 1 | 0;
HEAP32[$2_1 + 4 >> 2] = $1_1;
HEAP32[$0 + 608 >> 2] = $1_1;
$2_1 = HEAP32[$0 + 624 >> 2];
$1_1 = ($2_1 << 3) + 8 | 0;
if ($1_1 >>> 0 > HEAPU32[$0 + 620 >> 2]) {
if (!$11($0 + 616 | 0, $1_1, HEAP32[$0 + 4 >> 2])) {
break block
}
$2_1 = HEAP32[$0 + 624 >> 2];
}
$8 = 1;
HEAP32[$0 + 624 >> 2] = $2_1 + 1;
$4_1 = HEAP32[$0 + 616 >> 2];
block4 : {
if (!$2_1) {
$1_1 = 0;
break block4;
}
while (1) {
$6_1 = $2_1 - 1 | 0;
$1_1 = $6_1 >>> 1 | 0;
$3_1 = $4_1 + ($1_1 << 3) | 0;
$0 = HEAP32[$3_1 >> 2];
$3_1 = HEAP32[$3_1 + 4 >> 2];
if (($3_1 | 0) > 1) {
$7_1 = 1
} else {
$7_1 = ($3_1 | 0) > 0
}
if (!$7_1) {
$1_1 = $2_1;
break block4;
}
$2_1 = $4_1 + ($2_1 << 3) | 0;
HEAP32[$2_1 >> 2] = $0;
HEAP32[$2_1 + 4 >> 2] = $3_1;
$2_1 = $1_1;
if ($6_1 >>> 0 > 1) {
continue
}
break;
};
}
$0 = $4_1 + ($1_1 << 3) | 0;
HEAP32[$0 >> 2] = -1;
HEAP32[$0 + 4 >> 2] = 0;
}
global$0 = $5_1 + 80 | 0;
return $8;
}

function $21($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0;
block8 : {
$8 = HEAP32[$0 + 592 >> 2] + Math_imul($1_1, 88) | 0;
$3_1 = HEAPU8[$8 + 64 | 0];
$11_1 = HEAPU8[$8 + 65 | 0];
$12_1 = $3_1 - $11_1 | 0;
$13_1 = HEAPU8[$0 + 552 | 0] - HEAPU8[$0 + 553 | 0] | 0;
$15_1 = ($12_1 | 0) == ($13_1 | 0);
$14_1 = $52($0, $8, HEAPU16[$8 + 80 >> 1], $15_1);
block3 : {
if (($14_1 | 0) < HEAP32[$2_1 + 4 >> 2]) {
block1 : {
if (($12_1 | 0) != ($13_1 | 0)) {
break block1
}
$6_1 = HEAP32[$0 >> 2];
$5_1 = HEAP32[$6_1 + 4 >> 2] != 0 & ($3_1 | 0) != 0;
$16_1 = $8 + 56 | 0;
$7_1 = HEAP32[$0 + 248 >> 2];
while (1) {
$9_1 = (HEAP32[$4_1 + $8 >> 2] << 6) + $7_1 | 0;
block2 : {
if ($5_1 >>> 0 >= HEAPU8[$9_1 + 21 | 0]) {
break block2
}
$9_1 = HEAPU8[$9_1 + 20 | 0];
$10_1 = $9_1 >>> 2 | 0;
if (($10_1 - 1 | 0) != HEAPU8[(($9_1 << 1 & 6) + $16_1 | 0) + 1 | 0]) {
break block2
}
$17_1 = $10_1 - 2 | 0;
$9_1 = HEAPU8[$8 + 57 | 0];
$10_1 = HEAPU8[$8 + 59 | 0];
$9_1 = $9_1 >>> 0 < $10_1 >>> 0 ? $9_1 : $10_1;
$10_1 = HEAPU8[$8 + 61 | 0];
$9_1 = $9_1 >>> 0 < $10_1 >>> 0 ? $9_1 : $10_1;
$10_1 = HEAPU8[$8 + 63 | 0];
$9_1 = $9_1 >>> 0 < $10_1 >>> 0 ? $9_1 : $10_1;
if (($17_1 | 0) <= (($9_1 >>> 0 >= 13 ? 13 : $9_1) | 0)) {
break block3
}
}
$4_1 = $4_1 + 4 | 0;
if (($4_1 | 0) != 40) {
continue
}
break;
};
if (!$11_1) {
break block1
}
$9_1 = $6_1 + 11 | 0;
if ($3_1) {
$6_1 = HEAP32[$8 + 40 >> 2];
$5_1 = HEAP32[$8 + 44 >> 2];
$4_1 = $11_1 - 1 | 0;
block6 : {
if (!$4_1) {
break block6
}
$3_1 = $4_1 & 7;
if ($3_1) {
$4_1 = $3_1;
while (1) {
$7_1 = $5_1 - 1 | 0;
$10_1 = $6_1 - 1 | 0;
$7_1 = ($10_1 | 0) != -1 ? $7_1 + 1 | 0 : $7_1;
$6_1 = $6_1 & $10_1;
$5_1 = $5_1 & $7_1;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
$4_1 = ($3_1 ^ -1) + $11_1 | 0;
}
if (($11_1 - 2 & 255) >>> 0 < 7) {
break block6
}
while (1) {
$3_1 = $5_1 - 1 | 0;
$7_1 = $6_1 - 1 | 0;
$3_1 = $5_1 & (($7_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$5_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$6_1 = $6_1 & $7_1;
$7_1 = $6_1 - 1 | 0;
$3_1 = $5_1 & (($7_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$5_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$6_1 = $6_1 & $7_1;
$7_1 = $6_1 - 1 | 0;
$3_1 = $5_1 & (($7_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$5_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$6_1 = $6_1 & $7_1;
$11_1 = $6_1 - 1 | 0;
$3_1 = $5_1 & (($11_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$7_1 = $3_1 - 1 | 0;
$6_1 = $6_1 & $11_1;
$5_1 = $6_1 - 1 | 0;
$3_1 = $3_1 & (($5_1 | 0) != -1 ? $7_1 + 1 | 0 : $7_1);
$7_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$6_1 = $5_1 & $6_1;
$5_1 = $6_1 - 1 | 0;
$3_1 = $7_1 & (($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$7_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$6_1 = $5_1 & $6_1;
$5_1 = $6_1 - 1 | 0;
$3_1 = $7_1 & (($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1);
$7_1 = $3_1;
$3_1 = $3_1 - 1 | 0;
$6_1 = $5_1 & $6_1;
$5_1 = $6_1 - 1 | 0;
$3_1 = ($5_1 | 0) != -1 ? $3_1 + 1 | 0 : $3_1;
$6_1 = $5_1 & $6_1;
$5_1 = $3_1 & $7_1;
$4_1 = $4_1 - 8 | 0;
if ($4_1) {
continue
}
break;
};
}
$3_1 = __wasm_ctz_i64($6_1, $5_1);
} else {
$3_1 = 0
}
$4_1 = HEAPU8[$3_1 + $9_1 | 0];
$3_1 = $4_1 >>> 2 | 0;
if (($3_1 - 1 | 0) != HEAPU8[(($4_1 << 1 & 6) + $16_1 | 0) + 1 | 0]) {
break block1
}
$5_1 = $3_1 - 2 | 0;
$4_1 = HEAPU8[$8 + 57 | 0];
$3_1 = HEAPU8[$8 + 59 | 0];
$4_1 = $3_1 >>> 0 > $4_1 >>> 0 ? $4_1 : $3_1;
$3_1 = HEAPU8[$8 + 61 | 0];
$4_1 = $3_1 >>> 0 > $4_1 >>> 0 ? $4_1 : $3_1;
$3_1 = HEAPU8[$8 + 63 | 0];
$4_1 = $3_1 >>> 0 > $4_1 >>> 0 ? $4_1 : $3_1;
if (($5_1 | 0) <= (($4_1 >>> 0 >= 13 ? 13 : $4_1) | 0)) {
break block3
}
}
HEAP8[$2_1 + 9 | 0] = 0;
HEAP8[$2_1 + 10 | 0] = 0;
HEAP8[$2_1 + 8 | 0] = $15_1;
HEAP32[$2_1 + 4 >> 2] = $14_1;
HEAP32[$2_1 >> 2] = $1_1;
HEAP8[$2_1 + 11 | 0] = 0;
}
if (($12_1 | 0) != ($13_1 | 0)) {
break block8
}
}
$2_1 = $68($0, $8);
$4_1 = HEAP32[$0 + 624 >> 2];
HEAP32[$0 + 624 >> 2] = $4_1 + 1;
$3_1 = $2_1 + $14_1 | 0;
$1_1 = $1_1 ^ -1;
$6_1 = HEAP32[$0 + 616 >> 2];
block10 : {
if (!$4_1) {
$0 = 0;
break block10;
}
while (1) {
$8 = $4_1 - 1 | 0;
$0 = $8 >>> 1 | 0;
$5_1 = $6_1 + ($0 << 3) | 0;
$2_1 = HEAP32[$5_1 >> 2];
$5_1 = HEAP32[$5_1 + 4 >> 2];
if (($3_1 | 0) < ($5_1 | 0)) {
$7_1 = 1
} else {
$7_1 = $1_1 >>> 0 < $2_1 >>> 0 & ($3_1 | 0) <= ($5_1 | 0)
}
if (!$7_1) {
$0 = $4_1;
break block10;
}
$4_1 = $6_1 + ($4_1 << 3) | 0;
HEAP32[$4_1 >> 2] = $2_1;
HEAP32[$4_1 + 4 >> 2] = $5_1;
$4_1 = $0;
if ($8 >>> 0 > 1) {
continue
}
break;
};
}
$0 = $6_1 + ($0 << 3) | 0;
HEAP32[$0 >> 2] = $1_1;
HEAP32[$0 + 4 >> 2] = $3_1;
}
}

function $22($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$7_1 = global$0 - 400 | 0;
global$0 = $7_1;
$13_1 = $0 + 33400 | 0;
$9_1 = HEAP32[$0 + 592 >> 2] + Math_imul($1_1, 88) | 0;
$2_1 = HEAP32[$0 + 628 >> 2];
block3 : {
if ($2_1 >>> 0 >= 3) {
$6_1 = $7_1 + 304 | 0;
$53($6_1, $0, $9_1, ($2_1 | 0) == 4);
HEAP32[$7_1 + 12 >> 2] = $9_1;
HEAP32[$7_1 + 8 >> 2] = $0;
$2_1 = $2($7_1 + 16 | 0, $6_1, 96);
$10_1 = $7($7_1 + 112 | 0, 188);
HEAP32[$7_1 + 300 >> 2] = $13_1;
$54($2_1, $0, $9_1);
$16_1 = HEAPU8[$7_1 + 304 | 0];
if (!$16_1) {
$6_1 = HEAP32[$7_1 + 12 >> 2];
$12_1 = $6_1 + 56 | 0;
$18_1 = $7_1 + 17 | 0;
$17_1 = $7_1 + 73 | 0;
$14_1 = HEAP32[$7_1 + 8 >> 2];
while (1) {
$3_1 = ($12_1 + ($4_1 << 1) | 0) + 1 | 0;
$5_1 = (HEAPU8[$3_1 | 0] << 2) + 4 | 0;
$2_1 = $5_1 | $4_1;
$11_1 = $2_1 & 255;
block2 : {
if ($11_1 >>> 0 > 55) {
break block2
}
$8 = $2_1 >>> 2 & 15;
if (HEAPU8[$3_1 | 0] != ($8 - 1 | 0)) {
break block2
}
$15_1 = $8 - 2 | 0;
$3_1 = HEAPU8[$6_1 + 57 | 0];
$8 = HEAPU8[$6_1 + 59 | 0];
$3_1 = $3_1 >>> 0 < $8 >>> 0 ? $3_1 : $8;
$8 = HEAPU8[$6_1 + 61 | 0];
$3_1 = $3_1 >>> 0 < $8 >>> 0 ? $3_1 : $8;
$8 = HEAPU8[$6_1 + 63 | 0];
$3_1 = $3_1 >>> 0 < $8 >>> 0 ? $3_1 : $8;
if (($15_1 | 0) > (($3_1 >>> 0 >= 13 ? 13 : $3_1) | 0)) {
break block2
}
if (HEAPU8[(($5_1 >>> 2 & 63) + $17_1 | 0) - 1 | 0]) {
break block2
}
$3_1 = 68365;
HEAP8[$13_1 | 0] = $3_1;
HEAP8[$13_1 + 1 | 0] = 11;
HEAP8[$13_1 + 2 | 0] = 1;
HEAP8[$13_1 + 3 | 0] = 0;
$2_1 = ($2_1 & 63) << 24;
HEAP8[$13_1 + 4 | 0] = $2_1;
HEAP8[$13_1 + 5 | 0] = $2_1 >>> 8;
HEAP8[$13_1 + 6 | 0] = $2_1 >>> 16;
HEAP8[$13_1 + 7 | 0] = $2_1 >>> 24;
$5_1 = 1;
if (HEAPU8[$11_1 + $18_1 | 0]) {
break block3
}
$2_1 = 0;
$3_1 = $6_1;
while (1) {
$8 = HEAP32[$14_1 + 248 >> 2];
$15_1 = HEAP32[$3_1 >> 2];
HEAP8[$0 + 33407 | 0] = 0;
HEAP8[$0 + 33403 | 0] = 0;
HEAP8[$0 + 33404 | 0] = 0;
HEAP8[$0 + 33405 | 0] = 0;
HEAP8[$0 + 33406 | 0] = 0;
HEAP8[$0 + 33401 | 0] = 11;
HEAP8[$0 + 33402 | 0] = 1;
HEAP8[$0 + 33400 | 0] = $2_1;
$8 = $8 + ($15_1 << 6) | 0;
if (HEAPU8[$8 + 20 | 0] == ($11_1 | 0)) {
$15_1 = HEAPU8[$8 + 21 | 0];
if (HEAP32[HEAP32[$14_1 >> 2] + 4 >> 2]) {
$8 = HEAPU8[$6_1 + 64 | 0] != 0
} else {
$8 = 0
}
if ($8 >>> 0 < $15_1 >>> 0) {
break block3
}
}
$3_1 = $3_1 + 4 | 0;
$2_1 = $2_1 + 1 | 0;
if (($2_1 | 0) != 10) {
continue
}
break;
};
}
$4_1 = $4_1 + 1 | 0;
if (($4_1 | 0) != 4) {
continue
}
break;
};
}
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $69($0, $9_1, 3, $10_1)), HEAP32[wasm2js_i32$0 + 296 >> 2] = wasm2js_i32$1;
$18_1 = $7_1 + 17 | 0;
$14_1 = $7_1 + 96 | 0;
$2_1 = 0;
while (1) {
$11_1 = HEAP32[$7_1 + 8 >> 2];
$5_1 = HEAP32[$7_1 + 12 >> 2];
$17_1 = $2_1 << 2;
$9_1 = HEAP32[$11_1 + 248 >> 2] + (HEAP32[$5_1 + $17_1 >> 2] << 6) | 0;
$12_1 = HEAPU8[$9_1 + 21 | 0];
block7 : {
if (!$12_1) {
break block7
}
$4_1 = HEAPU8[$9_1 + 20 | 0];
$3_1 = $4_1 >>> 2 | 0;
block8 : {
if (HEAPU8[$3_1 + $14_1 | 0] != 1) {
break block8
}
block11 : {
block10 : {
$6_1 = $5_1 + ($4_1 << 1 & 6) | 0;
if ((HEAPU8[$6_1 + 56 | 0] + 1 | 0) != ($3_1 | 0)) {
if (($3_1 | 0) != (HEAPU8[($6_1 + 56 | 0) + 1 | 0] + 1 | 0)) {
break block10
}
}
$8 = 11;
if (($12_1 | 0) != 1) {
break block11
}
if (!HEAP32[HEAP32[$11_1 >> 2] + 4 >> 2]) {
break block11
}
if (!HEAPU8[$5_1 + 64 | 0]) {
break block11
}
if (HEAP32[$7_1 + 296 >> 2] <= 0) {
break block8
}
$4_1 = 0;
$3_1 = $10_1;
while (1) {
$5_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $5_1 + 8;
$6_1 = HEAP32[$3_1 >> 2];
HEAP8[$5_1 + 7 | 0] = 0;
HEAP8[$5_1 + 3 | 0] = $6_1;
HEAP8[$5_1 + 4 | 0] = $6_1 >>> 8;
HEAP8[$5_1 + 5 | 0] = $6_1 >>> 16;
HEAP8[$5_1 + 6 | 0] = $6_1 >>> 24;
HEAP8[$5_1 + 1 | 0] = 11;
HEAP8[$5_1 + 2 | 0] = 1;
HEAP8[$5_1 | 0] = $2_1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 + 1 | 0;
if (($4_1 | 0) < HEAP32[$7_1 + 296 >> 2]) {
continue
}
break;
};
break block8;
}
$6_1 = HEAP32[$7_1 + 92 >> 2];
$8 = HEAP32[$7_1 + 88 >> 2];
$3_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$3_1 = $6_1 >>> $3_1 | 0
} else {
$3_1 = ((1 << $3_1) - 1 & $6_1) << 32 - $3_1 | $8 >>> $3_1
}
if (!($3_1 & 1)) {
break block8
}
$8 = 13;
if (($12_1 | 0) != 1) {
break block11
}
if (!HEAP32[HEAP32[$11_1 >> 2] + 4 >> 2]) {
break block11
}
if (!HEAPU8[$5_1 + 64 | 0]) {
break block11
}
if (HEAP32[$7_1 + 296 >> 2] <= 0) {
break block8
}
$4_1 = 0;
$3_1 = $10_1;
while (1) {
$5_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $5_1 + 8;
$6_1 = HEAP32[$3_1 >> 2];
HEAP8[$5_1 + 7 | 0] = 0;
HEAP8[$5_1 + 3 | 0] = $6_1;
HEAP8[$5_1 + 4 | 0] = $6_1 >>> 8;
HEAP8[$5_1 + 5 | 0] = $6_1 >>> 16;
HEAP8[$5_1 + 6 | 0] = $6_1 >>> 24;
HEAP8[$5_1 + 1 | 0] = 13;
HEAP8[$5_1 + 2 | 0] = 1;
HEAP8[$5_1 | 0] = $2_1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 + 1 | 0;
if (($4_1 | 0) < HEAP32[$7_1 + 296 >> 2]) {
continue
}
break;
};
break block8;
}
$3_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $3_1 + 8;
HEAP8[$3_1 + 7 | 0] = 0;
HEAP8[$3_1 + 3 | 0] = 0;
HEAP8[$3_1 + 4 | 0] = 0;
HEAP8[$3_1 + 5 | 0] = 0;
HEAP8[$3_1 + 6 | 0] = 0;
HEAP8[$3_1 + 2 | 0] = 1;
HEAP8[$3_1 + 1 | 0] = $8;
HEAP8[$3_1 | 0] = $2_1;
}
$4_1 = HEAPU8[$9_1 + 20 | 0];
$3_1 = $4_1 >>> 2 | 0;
$9_1 = HEAPU8[$9_1 + 23 | 0];
if (HEAPU8[$14_1 + ($3_1 + $9_1 | 0) | 0] != 1) {
break block7
}
$11_1 = HEAP32[$7_1 + 8 >> 2];
$12_1 = HEAP32[$11_1 >> 2];
block12 : {
if (HEAPU8[$12_1 | 0] != 1) {
break block12
}
if (HEAPU8[$3_1 + $14_1 | 0]) {
break block12
}
$3_1 = HEAP32[$7_1 + 88 >> 2];
$5_1 = HEAP32[$7_1 + 92 >> 2];
while (1) {
$4_1 = ($4_1 & 255) - 4 | 0;
if (!HEAPU8[$18_1 + $4_1 | 0]) {
$15_1 = $3_1;
$8 = $4_1 & 255;
$6_1 = $8 & 31;
if (($8 & 63) >>> 0 >= 32) {
$6_1 = $5_1 >>> $6_1 | 0
} else {
$6_1 = ((1 << $6_1) - 1 & $5_1) << 32 - $6_1 | $15_1 >>> $6_1
}
if (!($6_1 & 1)) {
break block7
}
}
if (HEAPU8[$14_1 + ($4_1 >>> 2 & 63) | 0] != 1) {
continue
}
break;
};
}
block14 : {
$3_1 = HEAP32[$7_1 + 12 >> 2];
if (($9_1 | 0) != HEAPU8[(HEAP32[$11_1 + 248 >> 2] + (HEAP32[$3_1 + $17_1 >> 2] << 6) | 0) + 21 | 0]) {
break block14
}
if (!HEAP32[$12_1 + 4 >> 2]) {
break block14
}
if (!HEAPU8[$3_1 + 64 | 0]) {
break block14
}
if (HEAP32[$7_1 + 296 >> 2] <= 0) {
break block7
}
$3_1 = 0;
$5_1 = $10_1;
while (1) {
$4_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $4_1 + 8;
$6_1 = HEAP32[$5_1 >> 2];
HEAP8[$4_1 + 7 | 0] = 0;
HEAP8[$4_1 + 3 | 0] = $6_1;
HEAP8[$4_1 + 4 | 0] = $6_1 >>> 8;
HEAP8[$4_1 + 5 | 0] = $6_1 >>> 16;
HEAP8[$4_1 + 6 | 0] = $6_1 >>> 24;
HEAP8[$4_1 + 2 | 0] = $9_1;
HEAP8[$4_1 + 1 | 0] = 13;
HEAP8[$4_1 | 0] = $2_1;
$5_1 = $5_1 + 4 | 0;
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) < HEAP32[$7_1 + 296 >> 2]) {
continue
}
break;
};
break block7;
}
$3_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $3_1 + 8;
HEAP8[$3_1 + 7 | 0] = 0;
HEAP8[$3_1 + 3 | 0] = 0;
HEAP8[$3_1 + 4 | 0] = 0;
HEAP8[$3_1 + 5 | 0] = 0;
HEAP8[$3_1 + 6 | 0] = 0;
HEAP8[$3_1 + 2 | 0] = $9_1;
HEAP8[$3_1 + 1 | 0] = 13;
HEAP8[$3_1 | 0] = $2_1;
}
$2_1 = $2_1 + 1 | 0;
if (($2_1 | 0) != 10) {
continue
}
break;
};
$6_1 = 67108864;
$4_1 = 13;
$2_1 = 8;
while (1) {
block15 : {
if (!HEAPU8[($7_1 + 8 | 0) + $4_1 | 0]) {
break block15
}
$3_1 = $4_1 - 9 >>> 2 & 63;
if (HEAPU8[$3_1 + $14_1 | 0] != 1) {
break block15
}
$9_1 = HEAP32[$7_1 + 12 >> 2] + ($2_1 & 6) | 0;
if ((HEAPU8[$9_1 + 56 | 0] + 1 | 0) != ($3_1 | 0)) {
if (($3_1 | 0) != (HEAPU8[($9_1 + 56 | 0) + 1 | 0] + 1 | 0)) {
break block15
}
}
$3_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $3_1 + 8;
HEAP8[$3_1 | 0] = 13;
HEAP8[$3_1 + 1 | 0] = 11;
HEAP8[$3_1 + 2 | 0] = 1;
HEAP8[$3_1 + 3 | 0] = 0;
HEAP8[$3_1 + 4 | 0] = $6_1;
HEAP8[$3_1 + 5 | 0] = $6_1 >>> 8;
HEAP8[$3_1 + 6 | 0] = $6_1 >>> 16;
HEAP8[$3_1 + 7 | 0] = $6_1 >>> 24;
}
$4_1 = $4_1 + 1 | 0;
$2_1 = $2_1 + 2 | 0;
$6_1 = $6_1 + 16777216 | 0;
if (($6_1 | 0) != 939524096) {
continue
}
break;
};
block27 : {
block17 : {
if (!$16_1) {
break block17
}
$2_1 = HEAP32[$0 >> 2];
if (HEAP32[$2_1 + 4 >> 2]) {
break block17
}
if (HEAPU8[$2_1 + 8 | 0]) {
break block17
}
$8 = HEAP32[$7_1 + 12 >> 2];
$10_1 = HEAPU8[$8 + 65 | 0];
$12_1 = HEAP32[$7_1 + 8 >> 2];
$11_1 = HEAPU8[$8 + 64 | 0];
if ($11_1) {
$5_1 = HEAP32[$8 + 40 >> 2];
$6_1 = HEAP32[$8 + 44 >> 2];
$3_1 = $10_1;
block21 : {
if (!$3_1) {
if (HEAP32[HEAP32[$12_1 >> 2] + 4 >> 2] != 2) {
break block21
}
$3_1 = $11_1 >>> 0 >= 3 ? 3 : $11_1;
}
$4_1 = $3_1 - 1 | 0;
if (!$4_1) {
break block21
}
$2_1 = $4_1 & 7;
if ($2_1) {
$4_1 = $2_1;
while (1) {
$9_1 = $6_1 - 1 | 0;
$16_1 = $5_1 - 1 | 0;
$9_1 = ($16_1 | 0) != -1 ? $9_1 + 1 | 0 : $9_1;
$5_1 = $5_1 & $16_1;
$6_1 = $6_1 & $9_1;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
$4_1 = ($2_1 ^ -1) + $3_1 | 0;
}
if (($3_1 - 2 & 255) >>> 0 < 7) {
break block21
}
while (1) {
$2_1 = $6_1 - 1 | 0;
$3_1 = $5_1 - 1 | 0;
$2_1 = $6_1 & (($3_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$6_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $5_1;
$5_1 = $3_1 - 1 | 0;
$2_1 = $2_1 & (($5_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1);
$6_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $5_1;
$5_1 = $3_1 - 1 | 0;
$2_1 = $2_1 & (($5_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1);
$6_1 = $2_1;
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $5_1;
$5_1 = $3_1 - 1 | 0;
$2_1 = $6_1 & (($5_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$9_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $5_1;
$5_1 = $3_1 - 1 | 0;
$2_1 = $2_1 & (($5_1 | 0) != -1 ? $9_1 + 1 | 0 : $9_1);
$6_1 = $2_1;
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $5_1;
$5_1 = $3_1 - 1 | 0;
$2_1 = $6_1 & (($5_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$6_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $5_1;
$5_1 = $3_1 - 1 | 0;
$2_1 = $2_1 & (($5_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1);
$6_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $5_1;
$5_1 = $3_1 - 1 | 0;
$6_1 = ($5_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1;
$5_1 = $3_1 & $5_1;
$6_1 = $2_1 & $6_1;
$4_1 = $4_1 - 8 | 0;
if ($4_1) {
continue
}
break;
};
}
$3_1 = __wasm_ctz_i64($5_1, $6_1);
} else {
$3_1 = 0
}
$5_1 = 0;
$6_1 = 0;
$2_1 = HEAP32[$12_1 >> 2];
block23 : {
if (HEAP32[$2_1 + 4 >> 2]) {
break block23
}
if (HEAPU8[$2_1 + 8 | 0]) {
break block23
}
$4_1 = HEAPU8[$2_1 + 9 | 0];
if (($4_1 | 0) == 64) {
break block23
}
$5_1 = HEAP32[$8 + 44 >> 2];
$2_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$6_1 = -1 << $2_1;
$2_1 = 0;
} else {
$4_1 = (1 << $2_1) - 1 & -1 >>> 32 - $2_1;
$2_1 = -1 << $2_1;
$6_1 = $4_1 | $2_1;
}
$4_1 = $2_1 & HEAP32[$8 + 40 >> 2];
$9_1 = $6_1 & $5_1;
$2_1 = HEAPU8[$8 + 68 | 0];
$5_1 = $2_1 & 31;
$15_1 = $4_1;
if (($2_1 & 63) >>> 0 >= 32) {
$6_1 = -1 << $5_1;
$4_1 = 0;
} else {
$4_1 = -1 << $5_1;
$6_1 = $4_1 | (1 << $5_1) - 1 & -1 >>> 32 - $5_1;
}
$2_1 = ($2_1 | 0) == 64;
$5_1 = $15_1 & ($2_1 ? -1 : $4_1 ^ -1);
$6_1 = ($2_1 ? -1 : $6_1 ^ -1) & $9_1;
}
$12_1 = HEAPU8[$8 + 66 | 0];
$4_1 = $6_1;
$9_1 = $4_1 >>> 1 | 0;
$6_1 = (($4_1 & 1) << 31 | $5_1 >>> 1) & 1431655765;
$2_1 = $5_1 - $6_1 | 0;
$5_1 = $4_1 - (($9_1 & 1431655765) + ($6_1 >>> 0 > $5_1 >>> 0) | 0) | 0;
$9_1 = $5_1 >>> 2 | 0;
$4_1 = $2_1 & 858993459;
$2_1 = $4_1 + ((($5_1 & 3) << 30 | $2_1 >>> 2) & 858993459) | 0;
$6_1 = ($9_1 & 858993459) + ($5_1 & 858993459) | 0;
$6_1 = $2_1 >>> 0 < $4_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$4_1 = $2_1 & 117901063;
$5_1 = ((($6_1 & 15) << 28 | $2_1 >>> 4) & 117901063) + $4_1 | 0;
$2_1 = ($6_1 >>> 4 & 117901063) + ($6_1 & 117901063) | 0;
__wasm_i64_mul($5_1, $4_1 >>> 0 > $5_1 >>> 0 ? $2_1 + 1 | 0 : $2_1, 16843009, 16843009);
$2_1 = i64toi32_i32$HIGH_BITS;
if ($10_1 >>> 0 < $11_1 >>> 0) {
$4_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $4_1 + 8;
HEAP8[$4_1 + 7 | 0] = 0;
HEAP8[$4_1 + 3 | 0] = 0;
HEAP8[$4_1 + 4 | 0] = 0;
HEAP8[$4_1 + 5 | 0] = 0;
HEAP8[$4_1 + 6 | 0] = 0;
HEAP8[$4_1 + 2 | 0] = 1;
HEAP8[$4_1 | 0] = 12;
HEAP8[$4_1 + 1 | 0] = 10;
}
block26 : {
if ($2_1 >>> 0 >= 16777216) {
$4_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $4_1 + 8;
$3_1 = $12_1 << 16 | $10_1 << 8 | $3_1 << 24;
$2_1 = $2_1 >>> 24 | 0;
break block26;
}
if (!HEAPU8[$8 + 65 | 0]) {
break block27
}
$6_1 = $12_1 << 16 | $10_1 << 8;
$5_1 = HEAPU8[(HEAP32[HEAP32[$7_1 + 8 >> 2] >> 2] + $3_1 | 0) + 11 | 0];
$2_1 = HEAP32[$7_1 + 12 >> 2] + ($5_1 << 1 & 6) | 0;
$4_1 = $5_1 >>> 2 | 0;
block29 : {
if ((HEAPU8[$2_1 + 56 | 0] + 1 | 0) != ($4_1 | 0)) {
if (($4_1 | 0) != (HEAPU8[($2_1 + 56 | 0) + 1 | 0] + 1 | 0)) {
break block29
}
}
$2_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $2_1 + 8;
HEAP8[$2_1 + 7 | 0] = 0;
$10_1 = $6_1 | $3_1 << 24;
HEAP8[$2_1 + 3 | 0] = $10_1;
HEAP8[$2_1 + 4 | 0] = $10_1 >>> 8;
HEAP8[$2_1 + 5 | 0] = $10_1 >>> 16;
HEAP8[$2_1 + 6 | 0] = $10_1 >>> 24;
HEAP8[$2_1 + 2 | 0] = 1;
HEAP8[$2_1 | 0] = 10;
HEAP8[$2_1 + 1 | 0] = 11;
}
if (!HEAPU8[($4_1 + $14_1 | 0) + 1 | 0]) {
$10_1 = HEAP32[$7_1 + 92 >> 2];
$4_1 = HEAP32[$7_1 + 88 >> 2];
$2_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$2_1 = $10_1 >>> $2_1 | 0
} else {
$2_1 = ((1 << $2_1) - 1 & $10_1) << 32 - $2_1 | $4_1 >>> $2_1
}
if (!($2_1 & 1)) {
break block27
}
}
$4_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $4_1 + 8;
$3_1 = $6_1 | $3_1 << 24;
$2_1 = 1;
}
HEAP8[$4_1 + 7 | 0] = 0;
HEAP8[$4_1 + 3 | 0] = $3_1;
HEAP8[$4_1 + 4 | 0] = $3_1 >>> 8;
HEAP8[$4_1 + 5 | 0] = $3_1 >>> 16;
HEAP8[$4_1 + 6 | 0] = $3_1 >>> 24;
HEAP8[$4_1 + 2 | 0] = $2_1;
HEAP8[$4_1 | 0] = 10;
HEAP8[$4_1 + 1 | 0] = 13;
break block27;
}
if (HEAP32[$7_1 + 296 >> 2] <= 0) {
break block27
}
$4_1 = $10_1;
while (1) {
block31 : {
if (!HEAPU8[$4_1 + 1 | 0]) {
break block31
}
$6_1 = HEAPU8[$4_1 | 0] | HEAPU8[$4_1 + 1 | 0] << 8 | HEAPU8[$4_1 + 2 | 0] << 16;
$9_1 = HEAPU8[$4_1 + 3 | 0];
$3_1 = HEAPU8[($9_1 + HEAP32[HEAP32[$7_1 + 8 >> 2] >> 2] | 0) + 11 | 0];
$2_1 = HEAP32[$7_1 + 12 >> 2] + ($3_1 << 1 & 6) | 0;
$8 = $3_1 >>> 2 | 0;
block33 : {
if ((HEAPU8[$2_1 + 56 | 0] + 1 | 0) != ($8 | 0)) {
if (($8 | 0) != (HEAPU8[($2_1 + 56 | 0) + 1 | 0] + 1 | 0)) {
break block33
}
}
$2_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $2_1 + 8;
HEAP8[$2_1 + 7 | 0] = 0;
$5_1 = $6_1 & 16777215 | $9_1 << 24;
HEAP8[$2_1 + 3 | 0] = $5_1;
HEAP8[$2_1 + 4 | 0] = $5_1 >>> 8;
HEAP8[$2_1 + 5 | 0] = $5_1 >>> 16;
HEAP8[$2_1 + 6 | 0] = $5_1 >>> 24;
HEAP8[$2_1 + 2 | 0] = 1;
HEAP8[$2_1 | 0] = 10;
HEAP8[$2_1 + 1 | 0] = 11;
}
if (!HEAPU8[($8 + $14_1 | 0) + 1 | 0]) {
$5_1 = HEAP32[$7_1 + 92 >> 2];
$8 = HEAP32[$7_1 + 88 >> 2];
$2_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$2_1 = $5_1 >>> $2_1 | 0
} else {
$2_1 = ((1 << $2_1) - 1 & $5_1) << 32 - $2_1 | $8 >>> $2_1
}
if (!($2_1 & 1)) {
break block31
}
}
$2_1 = HEAP32[$7_1 + 300 >> 2];
HEAP32[$7_1 + 300 >> 2] = $2_1 + 8;
HEAP8[$2_1 + 7 | 0] = 0;
$3_1 = $6_1 & 16777215 | $9_1 << 24;
HEAP8[$2_1 + 3 | 0] = $3_1;
HEAP8[$2_1 + 4 | 0] = $3_1 >>> 8;
HEAP8[$2_1 + 5 | 0] = $3_1 >>> 16;
HEAP8[$2_1 + 6 | 0] = $3_1 >>> 24;
HEAP8[$2_1 + 2 | 0] = 1;
HEAP8[$2_1 | 0] = 10;
HEAP8[$2_1 + 1 | 0] = 13;
}
$4_1 = $4_1 + 4 | 0;
if ($4_1 >>> 0 < (HEAP32[$7_1 + 296 >> 2] << 2) + $10_1 >>> 0) {
continue
}
break;
};
}
$5_1 = HEAP32[$7_1 + 300 >> 2] - $13_1 >> 3;
break block3;
}
$5_1 = $51($0, $9_1, $2_1, $13_1);
}
$9_1 = $0 + 592 | 0;
block36 : {
if (HEAP32[$0 + 628 >> 2] != 2) {
$2_1 = $5_1;
break block36;
}
$10_1 = HEAP32[$9_1 >> 2] + Math_imul($1_1, 88) | 0;
$8 = HEAPU8[$10_1 + 76 | 0];
if ($8 >>> 0 > 9) {
$2_1 = $5_1;
break block36;
}
$1_1 = HEAPU8[$10_1 + 77 | 0];
if ($1_1 >>> 0 > 9) {
$2_1 = $5_1;
break block36;
}
if (($5_1 | 0) <= 0) {
$2_1 = 0;
break block36;
}
$4_1 = $0 + 33402 | 0;
$2_1 = 0;
$3_1 = $1_1;
$14_1 = HEAPU8[$10_1 + 78 | 0];
while (1) {
$1_1 = $4_1 - 2 | 0;
block41 : {
block40 : {
if (($3_1 | 0) != HEAPU8[$1_1 | 0]) {
break block40
}
if (($8 | 0) != HEAPU8[$4_1 - 1 | 0]) {
break block40
}
if (($14_1 | 0) == HEAPU8[$4_1 | 0]) {
break block41
}
}
$6_1 = HEAPU8[$1_1 + 4 | 0] | HEAPU8[$1_1 + 5 | 0] << 8 | (HEAPU8[$1_1 + 6 | 0] << 16 | HEAPU8[$1_1 + 7 | 0] << 24);
$10_1 = ($2_1 << 3) + $13_1 | 0;
$1_1 = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8 | (HEAPU8[$1_1 + 2 | 0] << 16 | HEAPU8[$1_1 + 3 | 0] << 24);
HEAP8[$10_1 | 0] = $1_1;
HEAP8[$10_1 + 1 | 0] = $1_1 >>> 8;
HEAP8[$10_1 + 2 | 0] = $1_1 >>> 16;
HEAP8[$10_1 + 3 | 0] = $1_1 >>> 24;
HEAP8[$10_1 + 4 | 0] = $6_1;
HEAP8[$10_1 + 5 | 0] = $6_1 >>> 8;
HEAP8[$10_1 + 6 | 0] = $6_1 >>> 16;
HEAP8[$10_1 + 7 | 0] = $6_1 >>> 24;
$2_1 = $2_1 + 1 | 0;
}
$4_1 = $4_1 + 8 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
$1_1 = HEAP32[$0 + 256 >> 2] + Math_imul($2_1, 14) << 6;
block43 : {
if ($1_1 >>> 0 > HEAPU32[$0 + 252 >> 2]) {
$4_1 = -1;
if (!$11($0 + 248 | 0, $1_1, HEAP32[$0 + 4 >> 2])) {
break block43
}
}
$4_1 = -1;
if (!$26($9_1, $2_1, HEAP32[$0 + 4 >> 2])) {
break block43
}
$1_1 = HEAP32[$0 + 624 >> 2] + $2_1 << 3;
if ($1_1 >>> 0 > HEAPU32[$0 + 620 >> 2]) {
if (!$11($0 + 616 | 0, $1_1, HEAP32[$0 + 4 >> 2])) {
break block43
}
}
$4_1 = $2_1;
}
global$0 = $7_1 + 400 | 0;
return $4_1;
}

function $23($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$7_1 = global$0 - 32 | 0;
global$0 = $7_1;
$9_1 = HEAPU8[$2_1 + 2 | 0];
$12_1 = HEAPU8[$2_1 + 1 | 0];
block4 : {
block5 : {
block1 : {
block3 : {
block : {
block2 : {
$4_1 = HEAPU8[$2_1 | 0];
switch ($4_1 - 10 | 0) {
case 0:
break block;
case 2:
break block2;
case 3:
break block3;
default:
break block1;
};
}
$2_1 = HEAPU8[$1_1 + 65 | 0];
$0 = HEAPU8[$1_1 + 64 | 0];
if (($2_1 | 0) == ($0 | 0)) {
break block4
}
$2_1 = $2_1 + 3 | 0;
HEAP8[$1_1 + 65 | 0] = $0 >>> 0 > $2_1 >>> 0 ? $2_1 : $0;
$0 = HEAPU8[$1_1 + 68 | 0];
$2_1 = $0 & 31;
$6_1 = HEAP32[$1_1 + 40 >> 2];
if (($0 & 63) >>> 0 >= 32) {
$5_1 = -1 << $2_1;
$4_1 = 0;
} else {
$5_1 = (1 << $2_1) - 1 & -1 >>> 32 - $2_1;
$2_1 = -1 << $2_1;
$5_1 = $5_1 | $2_1;
$4_1 = $2_1;
}
$2_1 = ($0 | 0) == 64;
$0 = $6_1 & ($2_1 ? 0 : $4_1);
$2_1 = HEAP32[$1_1 + 44 >> 2] & ($2_1 ? 0 : $5_1);
$5_1 = $2_1 - 1 | 0;
$4_1 = $0 - 1 | 0;
$2_1 = $2_1 & (($4_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1);
$5_1 = $2_1 - 1 | 0;
$0 = $0 & $4_1;
$3_1 = $0 - 1 | 0;
$2_1 = $2_1 & (($3_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1);
$4_1 = $2_1 - 1 | 0;
$0 = $0 & $3_1;
$5_1 = $0 - 1 | 0;
$4_1 = ($5_1 | 0) != -1 ? $4_1 + 1 | 0 : $4_1;
(wasm2js_i32$0 = $1_1, wasm2js_i32$1 = __wasm_ctz_i64($0 & $5_1, $2_1 & $4_1)), HEAP8[wasm2js_i32$0 + 68 | 0] = wasm2js_i32$1;
break block4;
}
HEAP32[$7_1 + 8 >> 2] = HEAPU8[$2_1 + 3 | 0] | HEAPU8[$2_1 + 4 | 0] << 8 | (HEAPU8[$2_1 + 5 | 0] << 16 | HEAPU8[$2_1 + 6 | 0] << 24);
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $64($0, $1_1, $7_1 + 8 | 0)), HEAP8[wasm2js_i32$0 + 19 | 0] = wasm2js_i32$1;
$10_1 = $9_1 - 1 | 0;
if (!$10_1) {
break block5
}
while (1) {
HEAP8[$7_1 + 15 | 0] = 0;
HEAP8[$7_1 + 18 | 0] = 0;
$3_1 = HEAPU8[$1_1 + 65 | 0];
HEAP8[$7_1 + 16 | 0] = $3_1;
HEAP8[$7_1 + 17 | 0] = HEAPU8[$1_1 + 66 | 0];
$2_1 = HEAPU8[$1_1 + 64 | 0];
if ($2_1) {
$4_1 = HEAP32[$1_1 + 40 >> 2];
$6_1 = HEAP32[$1_1 + 44 >> 2];
block8 : {
if (!($3_1 & 255)) {
if (HEAP32[HEAP32[$0 >> 2] + 4 >> 2] != 2) {
break block8
}
$3_1 = $2_1 >>> 0 >= 3 ? 3 : $2_1;
}
$11_1 = $3_1 & 255;
$2_1 = $11_1 - 1 | 0;
if (!$2_1) {
break block8
}
$5_1 = $2_1 & 7;
if ($5_1) {
$2_1 = $5_1;
while (1) {
$8 = $6_1 - 1 | 0;
$13_1 = $4_1 - 1 | 0;
$8 = ($13_1 | 0) != -1 ? $8 + 1 | 0 : $8;
$4_1 = $4_1 & $13_1;
$6_1 = $6_1 & $8;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
$2_1 = $11_1 + ($5_1 ^ -1) | 0;
}
if (($3_1 - 2 & 255) >>> 0 < 7) {
break block8
}
while (1) {
$5_1 = $6_1 - 1 | 0;
$3_1 = $4_1 - 1 | 0;
$5_1 = $6_1 & (($3_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1);
$6_1 = $5_1;
$5_1 = $5_1 - 1 | 0;
$4_1 = $4_1 & $3_1;
$3_1 = $4_1 - 1 | 0;
$5_1 = $6_1 & (($3_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1);
$6_1 = $5_1;
$5_1 = $5_1 - 1 | 0;
$3_1 = $4_1 & $3_1;
$8 = $3_1 - 1 | 0;
$4_1 = $6_1 & (($8 | 0) != -1 ? $5_1 + 1 | 0 : $5_1);
$5_1 = $4_1;
$4_1 = $4_1 - 1 | 0;
$3_1 = $3_1 & $8;
$6_1 = $3_1 - 1 | 0;
$4_1 = $5_1 & (($6_1 | 0) != -1 ? $4_1 + 1 | 0 : $4_1);
$8 = $4_1 - 1 | 0;
$3_1 = $3_1 & $6_1;
$6_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & (($6_1 | 0) != -1 ? $8 + 1 | 0 : $8);
$5_1 = $4_1 - 1 | 0;
$3_1 = $3_1 & $6_1;
$6_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & (($6_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1);
$5_1 = $4_1 - 1 | 0;
$3_1 = $3_1 & $6_1;
$6_1 = $3_1 - 1 | 0;
$4_1 = $4_1 & (($6_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1);
$8 = $4_1;
$5_1 = $4_1 - 1 | 0;
$4_1 = $3_1 & $6_1;
$3_1 = $4_1 - 1 | 0;
$5_1 = ($3_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1;
$4_1 = $4_1 & $3_1;
$6_1 = $5_1 & $8;
$2_1 = $2_1 - 8 | 0;
if ($2_1) {
continue
}
break;
};
}
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = __wasm_ctz_i64($4_1, $6_1)), HEAP8[wasm2js_i32$0 + 18 | 0] = wasm2js_i32$1;
}
HEAP32[$7_1 + 4 >> 2] = HEAPU8[$7_1 + 15 | 0] | HEAPU8[$7_1 + 16 | 0] << 8 | (HEAPU8[$7_1 + 17 | 0] << 16 | HEAPU8[$7_1 + 18 | 0] << 24);
$64($0, $1_1, $7_1 + 4 | 0);
$10_1 = $10_1 - 1 | 0;
if ($10_1) {
continue
}
break;
};
break block5;
}
HEAP8[$7_1 + 19 | 0] = HEAPU8[$2_1 + 7 | 0];
break block5;
}
$11_1 = ($4_1 << 2) + $1_1 | 0;
$3_1 = HEAP32[$11_1 >> 2];
block10 : {
if (!$9_1) {
break block10
}
$6_1 = $9_1 & 3;
$4_1 = HEAP32[$0 + 248 >> 2];
block12 : {
if ($9_1 >>> 0 < 4) {
break block12
}
$10_1 = $9_1 & 252;
while (1) {
$8 = ($7_1 + 19 | 0) + $5_1 | 0;
$3_1 = $4_1 + ($3_1 << 6) | 0;
HEAP8[$8 | 0] = HEAPU8[$3_1 + 20 | 0];
$3_1 = $4_1 + (HEAP32[$3_1 >> 2] << 6) | 0;
HEAP8[$8 + 1 | 0] = HEAPU8[$3_1 + 20 | 0];
$3_1 = $4_1 + (HEAP32[$3_1 >> 2] << 6) | 0;
HEAP8[$8 + 2 | 0] = HEAPU8[$3_1 + 20 | 0];
$3_1 = $4_1 + (HEAP32[$3_1 >> 2] << 6) | 0;
HEAP8[$8 + 3 | 0] = HEAPU8[$3_1 + 20 | 0];
$3_1 = HEAP32[$3_1 >> 2];
$5_1 = $5_1 + 4 | 0;
if (($10_1 | 0) != ($5_1 | 0)) {
continue
}
break;
};
}
if (!$6_1) {
break block10
}
$10_1 = ($7_1 + 19 | 0) + $5_1 | 0;
while (1) {
$5_1 = $4_1 + ($3_1 << 6) | 0;
HEAP8[$10_1 | 0] = HEAPU8[$5_1 + 20 | 0];
$10_1 = $10_1 + 1 | 0;
$3_1 = HEAP32[$5_1 >> 2];
$6_1 = $6_1 - 1 | 0;
if ($6_1) {
continue
}
break;
};
}
block13 : {
if ($3_1) {
break block13
}
$3_1 = 0;
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block13
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block13
}
HEAP32[$7_1 >> 2] = HEAPU8[$2_1 + 3 | 0] | HEAPU8[$2_1 + 4 | 0] << 8 | (HEAPU8[$2_1 + 5 | 0] << 16 | HEAPU8[$2_1 + 6 | 0] << 24);
$2_1 = $64($0, $1_1, $7_1);
$4_1 = ($2_1 << 2) + $0 | 0;
$3_1 = HEAP32[$4_1 + 260 >> 2];
if ($3_1) {
break block13
}
$3_1 = $63($0, 0, $2_1);
HEAP32[$4_1 + 260 >> 2] = $3_1;
}
HEAP32[$11_1 >> 2] = $3_1;
}
if (($12_1 | 0) == 11) {
HEAP8[$1_1 + 67 | 0] = HEAPU8[$1_1 + 67 | 0] - 1;
$0 = HEAPU8[$7_1 + 19 | 0];
$1_1 = ($0 << 1 & 6) + $1_1 | 0;
$0 = ($1_1 + 56 | 0) + ((HEAPU8[$1_1 + 56 | 0] + 1 | 0) != ($0 >>> 2 | 0)) | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
break block4;
}
if ($12_1 >>> 0 > 9) {
break block4
}
$5_1 = ($12_1 << 2) + $1_1 | 0;
$2_1 = HEAP32[$5_1 >> 2];
block16 : {
if (!$9_1) {
$1_1 = $2_1;
break block16;
}
$6_1 = $0 + 260 | 0;
$8 = $7_1 + 18 | 0;
while (1) {
$4_1 = HEAPU8[$8 + $9_1 | 0];
if ($2_1) {
$3_1 = ((HEAP32[$0 + 248 >> 2] + ($2_1 << 6) | 0) + (($4_1 & 3) << 2) | 0) + 4 | 0
} else {
$3_1 = $6_1 + ($4_1 << 2) | 0
}
$1_1 = HEAP32[$3_1 >> 2];
if (!$1_1) {
$1_1 = $63($0, $2_1, $4_1);
HEAP32[$3_1 >> 2] = $1_1;
}
$2_1 = $1_1;
$9_1 = $9_1 - 1 | 0;
if ($9_1) {
continue
}
break;
};
}
HEAP32[$5_1 >> 2] = $1_1;
}
global$0 = $7_1 + 32 | 0;
}

function $24($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0;
$14_1 = HEAP32[$0 + 8 >> 2];
$15_1 = HEAP32[$0 + 20 >> 2] - 1 | 0;
$11_1 = HEAPU8[$2_1 + 65 | 0];
$16_1 = $11_1 + HEAP32[((HEAP32[$2_1 >> 2] << 6) + $1_1 | 0) + 32 >> 2] | 0;
$17_1 = HEAP32[((HEAP32[$2_1 + 4 >> 2] << 6) + $1_1 | 0) + 32 >> 2];
$18_1 = $16_1 + $17_1 | 0;
$19_1 = HEAP32[((HEAP32[$2_1 + 8 >> 2] << 6) + $1_1 | 0) + 32 >> 2];
$20_1 = $18_1 + $19_1 | 0;
$21_1 = HEAP32[((HEAP32[$2_1 + 12 >> 2] << 6) + $1_1 | 0) + 32 >> 2];
$22_1 = $20_1 + $21_1 | 0;
$23_1 = HEAP32[((HEAP32[$2_1 + 16 >> 2] << 6) + $1_1 | 0) + 32 >> 2];
$24_1 = $22_1 + $23_1 | 0;
$25_1 = HEAP32[((HEAP32[$2_1 + 20 >> 2] << 6) + $1_1 | 0) + 32 >> 2];
$26_1 = $24_1 + $25_1 | 0;
$9_1 = $26_1;
$4_1 = HEAP32[$2_1 + 44 >> 2];
$29_1 = $4_1;
$12_1 = HEAP32[$2_1 + 40 >> 2];
$5_1 = __wasm_i64_mul((($4_1 & 2147483647) << 1 | $12_1 >>> 31) ^ $12_1, $4_1 ^ $4_1 >>> 31, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$4_1 = $3_1 >>> 29 | 0;
$5_1 = __wasm_i64_mul($5_1 ^ (($3_1 & 536870911) << 3 | $5_1 >>> 29), $3_1 ^ $4_1, 484763065, -1084733587);
$3_1 = i64toi32_i32$HIGH_BITS;
$6_1 = $3_1 + (HEAPU8[$2_1 + 60 | 0] | HEAPU8[$2_1 + 61 | 0] << 8 | (HEAPU8[$2_1 + 62 | 0] << 16 | HEAPU8[$2_1 + 63 | 0] << 24)) | 0;
$4_1 = HEAPU8[$2_1 + 56 | 0] | HEAPU8[$2_1 + 57 | 0] << 8 | (HEAPU8[$2_1 + 58 | 0] << 16 | HEAPU8[$2_1 + 59 | 0] << 24);
$5_1 = $4_1 + ($3_1 ^ $5_1) | 0;
$3_1 = $4_1 >>> 0 > $5_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$4_1 = $3_1 >>> 31 | 0;
$5_1 = __wasm_i64_mul($5_1 ^ (($3_1 & 2147483647) << 1 | $5_1 >>> 31), $3_1 ^ $4_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$4_1 = $3_1 >>> 29 | 0;
$4_1 = __wasm_i64_mul($5_1 ^ (($3_1 & 536870911) << 3 | $5_1 >>> 29), $3_1 ^ $4_1, 484763065, -1084733587);
$27_1 = i64toi32_i32$HIGH_BITS;
$28_1 = $4_1 ^ $27_1;
$7_1 = $28_1 + $9_1 | 0;
$10_1 = HEAP32[((HEAP32[$2_1 + 24 >> 2] << 6) + $1_1 | 0) + 32 >> 2];
$8 = $7_1 + $10_1 | 0;
$6_1 = HEAP32[((HEAP32[$2_1 + 28 >> 2] << 6) + $1_1 | 0) + 32 >> 2];
$9_1 = $8 + $6_1 | 0;
$5_1 = HEAP32[((HEAP32[$2_1 + 32 >> 2] << 6) + $1_1 | 0) + 32 >> 2];
$3_1 = $9_1 + $5_1 | 0;
$4_1 = HEAP32[((HEAP32[$2_1 + 36 >> 2] << 6) + $1_1 | 0) + 32 >> 2];
$13_1 = $3_1 + $4_1 | 0;
$1_1 = $11_1 >>> 0 > $16_1 >>> 0;
$1_1 = $17_1 >>> 0 > $18_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$1_1 = $19_1 >>> 0 > $20_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$1_1 = $21_1 >>> 0 > $22_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$1_1 = $23_1 >>> 0 > $24_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$1_1 = $27_1 + ($25_1 >>> 0 > $26_1 >>> 0 ? $1_1 + 1 | 0 : $1_1) | 0;
$1_1 = $7_1 >>> 0 < $28_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$1_1 = $10_1 >>> 0 > $8 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$1_1 = $6_1 >>> 0 > $9_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$1_1 = $3_1 >>> 0 < $5_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$4_1 = $4_1 >>> 0 > $13_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$1_1 = $4_1 >>> 31 | 0;
$3_1 = __wasm_i64_mul($13_1 ^ (($4_1 & 2147483647) << 1 | $13_1 >>> 31), $1_1 ^ $4_1, 2135587861, -1640531527);
$4_1 = i64toi32_i32$HIGH_BITS;
$1_1 = $4_1 >>> 29 | 0;
$1_1 = __wasm_i64_mul($3_1 ^ (($4_1 & 536870911) << 3 | $3_1 >>> 29), $1_1 ^ $4_1, 484763065, -1084733587);
$10_1 = $1_1 ^ i64toi32_i32$HIGH_BITS;
$8 = $15_1 & $10_1;
$1_1 = ($8 << 3) + $14_1 | 0;
$3_1 = HEAP32[$1_1 + 4 >> 2];
if ($3_1) {
while (1) {
block1 : {
if (HEAP32[$1_1 >> 2] != ($10_1 | 0)) {
break block1
}
$3_1 = HEAP32[$0 >> 2] + Math_imul($3_1, 88) | 0;
$4_1 = $3_1 - 48 | 0;
if (($12_1 | 0) != HEAP32[$4_1 >> 2] | ($29_1 | 0) != HEAP32[$4_1 + 4 >> 2]) {
break block1
}
if (($11_1 | 0) != HEAPU8[$3_1 - 23 | 0]) {
break block1
}
if (HEAPU8[$3_1 - 32 | 0] != HEAPU8[$2_1 + 56 | 0]) {
break block1
}
if (HEAPU8[$3_1 - 31 | 0] != HEAPU8[$2_1 + 57 | 0]) {
break block1
}
if (HEAPU8[$3_1 - 30 | 0] != HEAPU8[$2_1 + 58 | 0]) {
break block1
}
if (HEAPU8[$3_1 - 29 | 0] != HEAPU8[$2_1 + 59 | 0]) {
break block1
}
if (HEAPU8[$3_1 - 28 | 0] != HEAPU8[$2_1 + 60 | 0]) {
break block1
}
if (HEAPU8[$3_1 - 27 | 0] != HEAPU8[$2_1 + 61 | 0]) {
break block1
}
if (HEAPU8[$3_1 - 26 | 0] != HEAPU8[$2_1 + 62 | 0]) {
break block1
}
if (HEAPU8[$3_1 - 25 | 0] != HEAPU8[$2_1 + 63 | 0]) {
break block1
}
$6_1 = $3_1 - 88 | 0;
$5_1 = 0;
block3 : {
while (1) {
block2 : {
$3_1 = $5_1 + $6_1 | 0;
$4_1 = $2_1 + $5_1 | 0;
if (HEAPU8[$3_1 | 0] != HEAPU8[$4_1 | 0]) {
break block2
}
if (HEAPU8[$3_1 + 1 | 0] != HEAPU8[$4_1 + 1 | 0]) {
break block2
}
if (HEAPU8[$3_1 + 2 | 0] != HEAPU8[$4_1 + 2 | 0]) {
break block2
}
if (HEAPU8[$3_1 + 3 | 0] != HEAPU8[$4_1 + 3 | 0]) {
break block2
}
if (HEAPU8[$3_1 + 4 | 0] != HEAPU8[$4_1 + 4 | 0]) {
break block2
}
$5_1 = $5_1 + 5 | 0;
if (($5_1 | 0) != 40) {
continue
}
break block3;
}
break;
};
$4_1 = 1023;
$7_1 = 0;
while (1) {
if (!$4_1) {
break block1
}
$9_1 = HEAP32[($7_1 << 2) + $6_1 >> 2];
$3_1 = $4_1;
while (1) {
if ($3_1) {
$5_1 = 31 - Math_clz32($3_1 - 1 ^ $3_1) | 0
} else {
$5_1 = 32
}
if (HEAP32[($5_1 << 2) + $2_1 >> 2] != ($9_1 | 0)) {
$3_1 = $3_1 - 1 & $3_1;
if ($3_1) {
continue
}
break block1;
}
break;
};
$4_1 = __wasm_rotl_i32($5_1) & $4_1;
$7_1 = $7_1 + 1 | 0;
if (($7_1 | 0) != 10) {
continue
}
break;
};
}
return $1_1;
}
$8 = $8 + 1 & $15_1;
$1_1 = ($8 << 3) + $14_1 | 0;
$3_1 = HEAP32[$1_1 + 4 >> 2];
if ($3_1) {
continue
}
break;
}
}
HEAP32[$1_1 >> 2] = $10_1;
return $1_1;
}

function $25($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0;
$4_1 = global$0 - 336 | 0;
global$0 = $4_1;
$2($4_1 + 40 | 0, $2_1 + 488 | 0, 72);
block : {
if (($1_1 | 0) <= 0) {
break block
}
$19_1 = $2_1 + 248 | 0;
$14_1 = $0 + 4 | 0;
$16_1 = $14_1;
while (1) {
$8 = (HEAP32[$2_1 + 256 >> 2] << 6) + 12544 | 0;
if ($8 >>> 0 > HEAPU32[$2_1 + 252 >> 2]) {
if (!$11($19_1, $8, HEAP32[$2_1 + 4 >> 2])) {
break block
}
}
$3_1 = $4_1 + 36 | 0;
$7_1 = Math_imul($9_1, 3) + $14_1 | 0;
$20_1 = $7_1 + 2 | 0;
HEAP8[$3_1 + 2 | 0] = HEAPU8[$20_1 | 0];
HEAP16[$4_1 + 36 >> 1] = HEAPU8[$7_1 | 0] | HEAPU8[$7_1 + 1 | 0] << 8;
$8 = $9_1;
$15_1 = $61($2_1, $4_1 + 40 | 0, $3_1);
block2 : {
if (($15_1 | 0) == 7) {
break block2
}
$23_1 = $7_1 - 1 | 0;
$24_1 = $7_1 - 2 | 0;
$25_1 = $7_1 - 3 | 0;
$17_1 = 0;
$10_1 = 1;
$11_1 = $9_1;
$18_1 = 0;
while (1) {
$3_1 = $4_1 + 190 | 0;
$5_1 = Math_imul($11_1, 3) + $14_1 | 0;
$6_1 = $5_1 + 2 | 0;
HEAP8[$3_1 | 0] = HEAPU8[$6_1 | 0];
HEAP16[$4_1 + 188 >> 1] = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8;
$21_1 = $4_1 + 112 | 0;
$12_1 = $4_1 + 40 | 0;
$2($21_1, $12_1, 72);
$22_1 = 1 << HEAPU8[$4_1 + 188 | 0];
block3 : {
if ($22_1 & $18_1) {
break block3
}
$13_1 = $4_1 + 32 | 0;
HEAP8[$13_1 + 2 | 0] = HEAPU8[$6_1 | 0];
HEAP16[$4_1 + 32 >> 1] = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8;
if (!$13($2_1, $21_1, $13_1)) {
break block3
}
$13_1 = $4_1 + 28 | 0;
HEAP8[$13_1 + 2 | 0] = HEAPU8[$3_1 | 0];
HEAP16[$4_1 + 28 >> 1] = HEAPU16[$4_1 + 188 >> 1];
$13_1 = $61($2_1, $12_1, $13_1);
if ($13_1 >>> 0 <= $15_1 >>> 0) {
break block3
}
block5 : {
if (!$9_1) {
$3_1 = HEAPU8[$5_1 | 0];
break block5;
}
$3_1 = HEAPU8[$5_1 | 0];
$12_1 = HEAPU8[$25_1 | 0];
if ($12_1 >>> 0 > 9) {
break block5
}
if (HEAPU8[$24_1 | 0] != ($3_1 & 255)) {
break block5
}
if (($12_1 | 0) != HEAPU8[$5_1 + 1 | 0]) {
break block5
}
if (HEAPU8[$5_1 + 2 | 0] == HEAPU8[$23_1 | 0]) {
break block3
}
}
$3_1 = $3_1 & 255;
block6 : {
if ($3_1 >>> 0 > 9) {
break block6
}
if (HEAPU8[$7_1 | 0] != HEAPU8[$5_1 + 1 | 0]) {
break block6
}
if (($3_1 | 0) != HEAPU8[$7_1 + 1 | 0]) {
break block6
}
if (HEAPU8[$7_1 + 2 | 0] == HEAPU8[$5_1 + 2 | 0]) {
break block3
}
}
$3_1 = $11_1 + 1 | 0;
block7 : {
if (($3_1 | 0) >= HEAP32[$0 >> 2]) {
break block7
}
$12_1 = HEAPU8[$5_1 - 3 | 0];
if ($12_1 >>> 0 > 9) {
break block7
}
$3_1 = Math_imul($3_1, 3) + $14_1 | 0;
if (HEAPU8[$3_1 | 0] != HEAPU8[$5_1 - 2 | 0]) {
break block7
}
if (($12_1 | 0) != HEAPU8[$3_1 + 1 | 0]) {
break block7
}
if (HEAPU8[$3_1 + 2 | 0] == HEAPU8[$5_1 - 1 | 0]) {
break block3
}
}
$3_1 = $4_1 + 40 | 0;
$2($4_1 + 264 | 0, $3_1, 72);
$2($4_1 + 192 | 0, $3_1, 72);
$3_1 = (HEAP32[$2_1 + 256 >> 2] + Math_imul($11_1 - $9_1 | 0, 28) << 6) + 14336 | 0;
if ($3_1 >>> 0 > HEAPU32[$2_1 + 252 >> 2]) {
if (!$11($19_1, $3_1, HEAP32[$2_1 + 4 >> 2])) {
break block3
}
}
$3_1 = $4_1 + 24 | 0;
HEAP8[$3_1 + 2 | 0] = HEAPU8[$6_1 | 0];
HEAP16[$4_1 + 24 >> 1] = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8;
if (!$13($2_1, $4_1 + 264 | 0, $3_1)) {
break block3
}
$6_1 = $17_1;
$3_1 = $10_1;
$5_1 = $16_1;
if (($9_1 | 0) != ($11_1 | 0)) {
while (1) {
$3_1 = $4_1 + 20 | 0;
HEAP8[$3_1 + 2 | 0] = HEAPU8[$5_1 + 2 | 0];
HEAP16[$4_1 + 20 >> 1] = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8;
if (!$13($2_1, $4_1 + 264 | 0, $3_1)) {
break block3
}
$5_1 = $5_1 + 3 | 0;
$6_1 = $6_1 - 1 | 0;
if ($6_1) {
continue
}
break;
};
$5_1 = $16_1;
$3_1 = $10_1;
}
while (1) {
$6_1 = $4_1 + 16 | 0;
HEAP8[$6_1 + 2 | 0] = HEAPU8[$5_1 + 2 | 0];
HEAP16[$4_1 + 16 >> 1] = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8;
if (!$13($2_1, $4_1 + 192 | 0, $6_1)) {
break block3
}
$5_1 = $5_1 + 3 | 0;
$3_1 = $3_1 - 1 | 0;
if ($3_1) {
continue
}
break;
};
$3_1 = 0;
while (1) {
$5_1 = ($4_1 + 264 | 0) + $3_1 | 0;
$6_1 = ($4_1 + 192 | 0) + $3_1 | 0;
if (HEAPU8[$5_1 | 0] != HEAPU8[$6_1 | 0]) {
break block3
}
if (HEAPU8[$5_1 + 1 | 0] != HEAPU8[$6_1 + 1 | 0]) {
break block3
}
if (HEAPU8[$5_1 + 2 | 0] != HEAPU8[$6_1 + 2 | 0]) {
break block3
}
if (HEAPU8[$5_1 + 3 | 0] != HEAPU8[$6_1 + 3 | 0]) {
break block3
}
if (HEAPU8[$5_1 + 4 | 0] != HEAPU8[$6_1 + 4 | 0]) {
break block3
}
$3_1 = $3_1 + 5 | 0;
if (($3_1 | 0) != 40) {
continue
}
break;
};
if (HEAP32[$4_1 + 304 >> 2] != HEAP32[$4_1 + 232 >> 2] | HEAP32[$4_1 + 308 >> 2] != HEAP32[$4_1 + 236 >> 2]) {
break block3
}
$3_1 = HEAPU8[$4_1 + 329 | 0] == HEAPU8[$4_1 + 257 | 0];
$8 = $3_1 ? $11_1 : $8;
$15_1 = $3_1 ? $13_1 : $15_1;
}
$11_1 = $11_1 + 1 | 0;
if (($11_1 | 0) >= ($1_1 | 0)) {
break block2
}
$10_1 = $10_1 + 1 | 0;
$17_1 = $17_1 + 1 | 0;
$18_1 = 1 << HEAPU8[$4_1 + 189 | 0] | $18_1 | $22_1;
if ($15_1 >>> 0 < 7) {
continue
}
break;
};
}
$3_1 = $4_1 + 266 | 0;
$10_1 = Math_imul($8, 3) + $14_1 | 0;
HEAP8[$3_1 | 0] = HEAPU8[$10_1 + 2 | 0];
HEAP16[$4_1 + 264 >> 1] = HEAPU8[$10_1 | 0] | HEAPU8[$10_1 + 1 | 0] << 8;
$3($7_1 + 3 | 0, $7_1, Math_imul($8 - $9_1 | 0, 3));
HEAP8[$20_1 | 0] = HEAPU8[$3_1 | 0];
$8 = HEAPU16[$4_1 + 264 >> 1];
HEAP8[$7_1 | 0] = $8;
HEAP8[$7_1 + 1 | 0] = $8 >>> 8;
$5_1 = $4_1 + 12 | 0;
HEAP8[$5_1 + 2 | 0] = HEAPU8[$3_1 | 0];
HEAP16[$4_1 + 12 >> 1] = HEAPU16[$4_1 + 264 >> 1];
$13($2_1, $4_1 + 40 | 0, $5_1);
$16_1 = $16_1 + 3 | 0;
$9_1 = $9_1 + 1 | 0;
if (($9_1 | 0) != ($1_1 | 0)) {
continue
}
break;
};
}
global$0 = $4_1 + 336 | 0;
}

function $26($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
$5_1 = global$0 - 16 | 0;
global$0 = $5_1;
$7_1 = HEAP32[$0 + 16 >> 2] + $1_1 | 0;
$3_1 = HEAP32[$0 + 20 >> 2];
block3 : {
if ($7_1 >>> 0 > Math_imul($3_1 >>> 3 | 0, 5) >>> 0) {
while (1) {
HEAP32[$5_1 + 8 >> 2] = 0;
HEAP32[$5_1 + 12 >> 2] = 0;
$3_1 = $3_1 ? $3_1 << 1 : 8192;
$6_1 = $3_1 << 3;
if ($6_1) {
$1_1 = 0;
if (!$11($5_1 + 8 | 0, $6_1, $2_1)) {
break block3
}
$1_1 = HEAP32[$5_1 + 8 >> 2];
} else {
$1_1 = 0
}
$11_1 = $7($1_1, $6_1);
$8 = HEAP32[$0 + 8 >> 2];
$1_1 = HEAP32[$0 + 20 >> 2];
if ($1_1) {
$12_1 = $3_1 - 1 | 0;
$6_1 = 0;
while (1) {
$4_1 = ($6_1 << 3) + $8 | 0;
$9_1 = HEAP32[$4_1 + 4 >> 2];
if ($9_1) {
$10_1 = HEAP32[$4_1 >> 2];
$1_1 = $10_1;
while (1) {
$4_1 = $1_1 & $12_1;
$1_1 = $4_1 + 1 | 0;
$4_1 = ($4_1 << 3) + $11_1 | 0;
if (HEAP32[$4_1 + 4 >> 2]) {
continue
}
break;
};
HEAP32[$4_1 + 4 >> 2] = $9_1;
HEAP32[$4_1 >> 2] = $10_1;
$1_1 = HEAP32[$0 + 20 >> 2];
}
$6_1 = $6_1 + 1 | 0;
if ($6_1 >>> 0 < $1_1 >>> 0) {
continue
}
break;
};
}
$14($8);
HEAP32[$2_1 + 16 >> 2] = HEAP32[$2_1 + 16 >> 2] - HEAP32[$0 + 12 >> 2];
HEAP32[$0 + 20 >> 2] = $3_1;
$1_1 = HEAP32[$5_1 + 12 >> 2];
HEAP32[$0 + 8 >> 2] = HEAP32[$5_1 + 8 >> 2];
HEAP32[$0 + 12 >> 2] = $1_1;
if (Math_imul($3_1 >>> 3 | 0, 5) >>> 0 < $7_1 >>> 0) {
continue
}
break;
}
}
$3_1 = Math_imul($7_1, 88);
$1_1 = 1;
if ($3_1 >>> 0 <= HEAPU32[$0 + 4 >> 2]) {
break block3
}
$1_1 = $11($0, $3_1, $2_1);
}
global$0 = $5_1 + 16 | 0;
return $1_1;
}

function $27($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0.0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0;
$9_1 = global$0 - 6240 | 0;
global$0 = $9_1;
$15_1 = $0 + 592 | 0;
block1 : {
block : {
$17_1 = HEAP32[$0 + 628 >> 2];
if (($17_1 | 0) != 4) {
break block
}
if (HEAPU8[HEAP32[$15_1 >> 2] + 67 | 0]) {
break block
}
$8 = 2;
break block1;
}
if (!HEAP32[$0 + 624 >> 2]) {
$8 = 3;
break block1;
}
$22_1 = $0 + 33400 | 0;
$20_1 = $0 + 608 | 0;
$23_1 = $0 + 248 | 0;
while (1) {
$5_1 = HEAP32[$0 + 4 >> 2];
$4_1 = HEAP32[$5_1 + 52 >> 2] + 1 | 0;
HEAP32[$5_1 + 52 >> 2] = $4_1;
$6_1 = HEAPU8[$5_1 + 48 | 0];
block4 : {
if (($4_1 | 0) != 32) {
if (!($6_1 & 1)) {
break block4
}
$8 = 0;
break block1;
}
$8 = 0;
if ($6_1 & 1) {
break block1
}
HEAP32[$5_1 + 52 >> 2] = 0;
$19_1 = +fimport$0();
HEAPF64[$5_1 + 56 >> 3] = $19_1;
$4_1 = HEAPF64[$5_1 + 32 >> 3] <= $19_1;
HEAP8[$5_1 + 48 | 0] = $4_1;
block5 : {
if (!(HEAPF64[$5_1 + 64 >> 3] <= $19_1)) {
break block5
}
$6_1 = HEAP32[$5_1 + 40 >> 2];
if (!$6_1) {
break block5
}
HEAPF64[$5_1 + 64 >> 3] = $19_1 + .1;
$4_1 = FUNCTION_TABLE[$6_1 | 0](HEAP32[$5_1 + 44 >> 2]) | HEAPU8[$5_1 + 48 | 0];
HEAP8[$5_1 + 48 | 0] = $4_1;
if (!($4_1 & 1)) {
break block4
}
break block1;
}
if ($4_1) {
break block1
}
}
$8 = 0;
$6_1 = HEAP32[$5_1 + 4 >> 2];
$4_1 = HEAP32[$5_1 >> 2];
if (($2_1 | 0) == ($6_1 | 0) & $1_1 >>> 0 <= $4_1 >>> 0 | $2_1 >>> 0 < $6_1 >>> 0) {
break block1
}
$7_1 = HEAP32[$5_1 + 12 >> 2];
if (($7_1 | 0) == ($6_1 | 0) & HEAPU32[$5_1 + 8 >> 2] <= $4_1 >>> 0 | $6_1 >>> 0 > $7_1 >>> 0) {
break block1
}
$12_1 = HEAP32[$0 + 624 >> 2] - 1 | 0;
HEAP32[$0 + 624 >> 2] = $12_1;
$8 = HEAP32[$0 + 616 >> 2];
$4_1 = $8 + ($12_1 << 3) | 0;
$7_1 = HEAP32[$4_1 >> 2];
$13_1 = HEAP32[$4_1 + 4 >> 2];
$10_1 = HEAP32[$8 >> 2];
$4_1 = 0;
block6 : {
if ($12_1 >>> 0 < 2) {
break block6
}
$5_1 = 0;
$6_1 = 1;
while (1) {
$14_1 = $6_1;
$4_1 = $8 + ($6_1 << 3) | 0;
$6_1 = $4_1 + 8 | 0;
$11_1 = HEAP32[$6_1 >> 2];
$18_1 = HEAP32[$4_1 >> 2];
$6_1 = HEAP32[$6_1 + 4 >> 2];
$4_1 = HEAP32[$4_1 + 4 >> 2];
if (($6_1 | 0) < ($4_1 | 0)) {
$6_1 = 1
} else {
$6_1 = $11_1 >>> 0 < $18_1 >>> 0 & ($4_1 | 0) >= ($6_1 | 0)
}
$4_1 = $14_1 + $6_1 | 0;
$11_1 = ($4_1 << 3) + $8 | 0;
$6_1 = HEAP32[$11_1 >> 2];
$11_1 = HEAP32[$11_1 + 4 >> 2];
if (($13_1 | 0) > ($11_1 | 0)) {
$14_1 = 1
} else {
$14_1 = $6_1 >>> 0 < $7_1 >>> 0 & ($11_1 | 0) <= ($13_1 | 0)
}
if (!$14_1) {
$4_1 = $5_1;
break block6;
}
$5_1 = $8 + ($5_1 << 3) | 0;
HEAP32[$5_1 >> 2] = $6_1;
HEAP32[$5_1 + 4 >> 2] = $11_1;
$5_1 = $4_1;
$6_1 = $5_1 << 1 | 1;
if ($12_1 >>> 0 > $6_1 >>> 0) {
continue
}
break;
};
}
$4_1 = $8 + ($4_1 << 3) | 0;
HEAP32[$4_1 >> 2] = $7_1;
HEAP32[$4_1 + 4 >> 2] = $13_1;
$8 = 4;
$11_1 = $10_1 ^ -1;
$18_1 = $22($0, $11_1);
if (($18_1 | 0) < 0) {
break block1
}
if ($18_1) {
$10_1 = 0;
while (1) {
$7_1 = HEAP32[$20_1 >> 2];
$6_1 = HEAP32[$0 + 592 >> 2];
$5_1 = ($10_1 << 3) + $22_1 | 0;
$4_1 = HEAPU8[$5_1 | 0] | HEAPU8[$5_1 + 1 | 0] << 8 | (HEAPU8[$5_1 + 2 | 0] << 16 | HEAPU8[$5_1 + 3 | 0] << 24);
$5_1 = HEAPU8[$5_1 + 4 | 0] | HEAPU8[$5_1 + 5 | 0] << 8 | (HEAPU8[$5_1 + 6 | 0] << 16 | HEAPU8[$5_1 + 7 | 0] << 24);
HEAP32[$9_1 + 8 >> 2] = $4_1;
HEAP32[$9_1 + 12 >> 2] = $5_1;
$14_1 = $6_1 + Math_imul($7_1, 88) | 0;
$6_1 = $6_1 + Math_imul($11_1, 88) | 0;
$7_1 = $2($14_1, $6_1, 72);
HEAP32[$7_1 + 72 >> 2] = $11_1;
$4_1 = ($5_1 & 16777215) << 8 | $4_1 >>> 24;
HEAP8[$7_1 + 79 | 0] = $4_1;
HEAP16[$7_1 + 76 >> 1] = HEAPU16[$9_1 + 8 >> 1];
HEAP8[$7_1 + 78 | 0] = HEAPU8[$9_1 + 10 | 0];
HEAP8[$7_1 + 82 | 0] = $4_1 + HEAPU8[$6_1 + 82 | 0];
$4_1 = HEAPU16[$6_1 + 80 >> 1];
HEAP16[$7_1 + 80 >> 1] = (($4_1 | 0) != 65535) + $4_1;
$4_1 = HEAP32[$9_1 + 12 >> 2];
HEAP32[$9_1 >> 2] = HEAP32[$9_1 + 8 >> 2];
HEAP32[$9_1 + 4 >> 2] = $4_1;
$23($0, $7_1, $9_1);
block10 : {
if ($17_1 >>> 0 >= 3) {
if (!$62($0, $7_1, $17_1)) {
break block10
}
}
$13_1 = $24($15_1, HEAP32[$23_1 >> 2], $7_1);
$4_1 = HEAP32[$13_1 + 4 >> 2];
block11 : {
if (!$4_1) {
break block11
}
$4_1 = HEAP32[$15_1 >> 2] + Math_imul($4_1, 88) | 0;
if (($4_1 | 0) == 88) {
break block11
}
if (HEAPU8[$4_1 - 22 | 0] >= HEAPU8[$7_1 + 66 | 0]) {
break block10
}
}
$5_1 = HEAP32[$0 + 4 >> 2];
$6_1 = HEAP32[$5_1 >> 2];
$4_1 = HEAP32[$5_1 + 4 >> 2];
$12_1 = HEAP32[$5_1 + 12 >> 2];
if (($4_1 | 0) == ($12_1 | 0) & HEAPU32[$5_1 + 8 >> 2] <= $6_1 >>> 0 | $4_1 >>> 0 > $12_1 >>> 0) {
break block1
}
$6_1 = $6_1 + 1 | 0;
$4_1 = $6_1 ? $4_1 : $4_1 + 1 | 0;
HEAP32[$5_1 >> 2] = $6_1;
HEAP32[$5_1 + 4 >> 2] = $4_1;
$4_1 = HEAP32[$20_1 >> 2];
$5_1 = $4_1 + 1 | 0;
HEAP32[$20_1 >> 2] = $5_1;
HEAP32[$13_1 + 4 >> 2] = $5_1;
if (!HEAPU8[$7_1 + 67 | 0]) {
if (($17_1 | 0) == 4) {
$8 = 2;
break block1;
}
if (($17_1 | 0) == 3) {
$1_1 = $7($9_1 + 88 | 0, 6152);
HEAP32[$9_1 + 12 >> 2] = $15_1;
HEAP32[$9_1 + 8 >> 2] = $0;
$2($9_1 + 16 | 0, $0 + 488 | 0, 72);
$8 = 2;
if (!$65($9_1 + 8 | 0, $4_1)) {
break block1
}
if (HEAPU8[$9_1 + 83 | 0]) {
break block1
}
$2($3_1, $1_1, 6148);
$8 = 1;
break block1;
}
$5_1 = HEAP32[$15_1 >> 2];
$0 = $5_1 + Math_imul($4_1, 88) | 0;
$10_1 = HEAPU8[$0 + 82 | 0] + HEAPU16[$0 + 80 >> 1] | 0;
if ($10_1 >>> 0 > 2048) {
break block1
}
HEAP32[$3_1 >> 2] = $10_1;
if (!$4_1) {
$8 = 1;
break block1;
}
$1_1 = $3_1 + 4 | 0;
while (1) {
$3_1 = $10_1 - 1 | 0;
$2_1 = $1_1 + Math_imul($3_1, 3) | 0;
$7_1 = Math_imul($4_1, 88);
$0 = $7_1 + $5_1 | 0;
$4_1 = HEAPU8[$0 + 76 | 0] | HEAPU8[$0 + 77 | 0] << 8;
HEAP8[$2_1 | 0] = $4_1;
HEAP8[$2_1 + 1 | 0] = $4_1 >>> 8;
HEAP8[$2_1 + 2 | 0] = HEAPU8[$0 + 78 | 0];
$6_1 = HEAPU8[$0 + 79 | 0];
$10_1 = $3_1 - $6_1 | 0;
if ($6_1) {
$5_1 = $1_1 + Math_imul($10_1, 3) | 0;
$0 = HEAP32[$15_1 >> 2] + Math_imul(HEAP32[$0 + 72 >> 2], 88) | 0;
$4_1 = HEAPU8[$0 + 65 | 0];
while (1) {
block19 : {
if (($4_1 | 0) == HEAPU8[$0 + 64 | 0]) {
HEAP8[$5_1 | 0] = 10;
HEAP8[$5_1 + 1 | 0] = 12;
HEAP8[$5_1 + 2 | 0] = 1;
$4_1 = 0;
break block19;
}
HEAP8[$5_1 | 0] = 12;
HEAP8[$5_1 + 1 | 0] = 10;
HEAP8[$5_1 + 2 | 0] = 1;
$2_1 = $4_1 + 3 | 0;
$3_1 = HEAPU8[$0 + 64 | 0];
$4_1 = ($2_1 | 0) < ($3_1 | 0) ? $2_1 : $3_1;
}
$5_1 = $5_1 + 3 | 0;
$6_1 = $6_1 - 1 | 0;
if ($6_1) {
continue
}
break;
};
}
$8 = 1;
$5_1 = HEAP32[$15_1 >> 2];
$4_1 = HEAP32[($7_1 + $5_1 | 0) + 72 >> 2];
if ($4_1) {
continue
}
break;
};
break block1;
}
$6_1 = $52($0, $7_1, HEAPU16[$7_1 + 80 >> 1], HEAPU8[$7_1 + 82 | 0]);
$7_1 = $68($0, $7_1);
$5_1 = HEAP32[$0 + 624 >> 2];
HEAP32[$0 + 624 >> 2] = $5_1 + 1;
$6_1 = $6_1 + $7_1 | 0;
$7_1 = $4_1 ^ -1;
$4_1 = $6_1;
$12_1 = HEAP32[$0 + 616 >> 2];
block21 : {
if (!$5_1) {
$6_1 = 0;
break block21;
}
while (1) {
$21_1 = $5_1 - 1 | 0;
$6_1 = $21_1 >>> 1 | 0;
$16_1 = $12_1 + ($6_1 << 3) | 0;
$13_1 = HEAP32[$16_1 >> 2];
$16_1 = HEAP32[$16_1 + 4 >> 2];
if (($4_1 | 0) < ($16_1 | 0)) {
$14_1 = 1
} else {
$14_1 = $7_1 >>> 0 < $13_1 >>> 0 & ($4_1 | 0) <= ($16_1 | 0)
}
if (!$14_1) {
$6_1 = $5_1;
break block21;
}
$5_1 = $12_1 + ($5_1 << 3) | 0;
HEAP32[$5_1 >> 2] = $13_1;
HEAP32[$5_1 + 4 >> 2] = $16_1;
$5_1 = $6_1;
if ($21_1 >>> 0 > 1) {
continue
}
break;
};
}
$5_1 = $12_1 + ($6_1 << 3) | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[$5_1 + 4 >> 2] = $4_1;
}
$10_1 = $10_1 + 1 | 0;
if (($18_1 | 0) != ($10_1 | 0)) {
continue
}
break;
};
}
if (HEAP32[$0 + 624 >> 2]) {
continue
}
break;
};
$8 = 3;
}
global$0 = $9_1 + 6240 | 0;
return $8;
}

function $28($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0.0;
$3_1 = global$0 - 6496 | 0;
global$0 = $3_1;
$18($3_1 + 6160 | 0, HEAP32[$0 >> 2], $1_1);
$1_1 = HEAP32[$2_1 >> 2];
if (($1_1 | 0) > 0) {
$2_1 = $2_1 + 4 | 0;
$5_1 = HEAP32[$0 + 4 >> 2];
while (1) {
$4_1 = $3_1 + 8 | 0;
HEAP8[$4_1 + 2 | 0] = HEAPU8[$2_1 + 2 | 0];
HEAP16[$3_1 + 8 >> 1] = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
$29($3_1 + 6160 | 0, $4_1, $5_1);
$2_1 = $2_1 + 3 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue
}
break;
};
}
$1_1 = HEAP32[$0 + 16 >> 2];
$2_1 = HEAP32[$1_1 >> 2];
$6_1 = HEAP32[$1_1 + 4 >> 2];
$5_1 = HEAP32[$1_1 + 8 >> 2];
$4_1 = HEAP32[$1_1 + 12 >> 2];
$8 = $3_1 + 6424 | 0;
$2($8, $1_1, 72);
HEAP32[$3_1 + 6424 >> 2] = 0;
HEAP32[$3_1 + 6428 >> 2] = 0;
$1_1 = $5_1 - $2_1 | 0;
$7_1 = $1_1;
$2_1 = $4_1 - (($2_1 >>> 0 > $5_1 >>> 0) + $6_1 | 0) | 0;
$1_1 = !$2_1 & $1_1 >>> 0 < 1e4;
HEAP32[$3_1 + 6432 >> 2] = $1_1 ? $7_1 : 1e4;
HEAP32[$3_1 + 6436 >> 2] = $1_1 ? $2_1 : 0;
$8 = FUNCTION_TABLE[HEAP32[$0 + 8 >> 2]](HEAP32[$0 + 12 >> 2], $3_1 + 6160 | 0, 0, $8, $3_1 + 12 | 0) | 0;
$2_1 = HEAP32[$0 + 16 >> 2];
$0 = HEAP32[$2_1 >> 2];
$1_1 = HEAP32[$3_1 + 6424 >> 2];
$7_1 = $1_1;
$4_1 = HEAP32[$2_1 + 8 >> 2];
$5_1 = $4_1 - $0 | 0;
$6_1 = HEAP32[$3_1 + 6428 >> 2];
$9_1 = HEAP32[$2_1 + 4 >> 2];
$4_1 = HEAP32[$2_1 + 12 >> 2] - ($9_1 + ($0 >>> 0 > $4_1 >>> 0) | 0) | 0;
$1_1 = ($6_1 | 0) == ($4_1 | 0) & $1_1 >>> 0 < $5_1 >>> 0 | $4_1 >>> 0 > $6_1 >>> 0;
$5_1 = $1_1 ? $7_1 : $5_1;
$1_1 = $9_1 + ($1_1 ? $6_1 : $4_1) | 0;
$7_1 = $0;
$0 = $0 + $5_1 | 0;
$1_1 = $7_1 >>> 0 > $0 >>> 0 ? $1_1 + 1 | 0 : $1_1;
HEAP32[$2_1 >> 2] = $0;
HEAP32[$2_1 + 4 >> 2] = $1_1;
$10_1 = +fimport$0();
HEAPF64[$2_1 + 56 >> 3] = $10_1;
HEAP8[$2_1 + 48 | 0] = HEAPU8[$2_1 + 48 | 0] | (HEAPU8[$3_1 + 6472 | 0] ? 1 : HEAPF64[$2_1 + 32 >> 3] <= $10_1);
global$0 = $3_1 + 6496 | 0;
return ($8 | 0) == 1;
}

function $29($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0;
$3_1 = global$0 - 16 | 0;
global$0 = $3_1;
$4_1 = HEAPU8[$1_1 | 0];
block1 : {
if (($4_1 | 0) == 12) {
$4_1 = HEAPU8[$0 + 9 | 0];
$1_1 = HEAPU8[$0 + 10 | 0] - $4_1 | 0;
HEAP8[$0 + 9 | 0] = (($1_1 | 0) > ($2_1 | 0) ? $2_1 : $1_1) + $4_1;
break block1;
}
if (HEAPU8[$1_1 + 1 | 0] == 12) {
HEAP8[$0 + 9 | 0] = 0;
HEAP8[$0 + 8 | 0] = HEAPU8[$0 + 8 | 0] - 1;
break block1;
}
$5_1 = $3_1 + 10 | 0;
HEAP8[$5_1 + 2 | 0] = HEAPU8[$1_1 + 2 | 0];
HEAP16[$3_1 + 10 >> 1] = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8;
$35($0, $5_1);
if ($4_1 >>> 0 > 9) {
break block1
}
if (HEAPU8[($0 + $4_1 | 0) + 83 | 0]) {
break block1
}
$5_1 = HEAP32[$0 + 4 >> 2];
if (!$5_1) {
break block1
}
$1_1 = HEAPU8[$0 + 10 | 0];
if (!$1_1) {
break block1
}
if (!HEAPU8[$0 + 9 | 0]) {
$2_1 = ($5_1 | 0) != 2 ? 1 : $2_1;
HEAP8[$0 + 9 | 0] = ($1_1 | 0) > ($2_1 | 0) ? $2_1 : $1_1;
}
HEAP8[$3_1 + 15 | 0] = 1;
$1_1 = $3_1 + 6 | 0;
HEAP8[$1_1 + 2 | 0] = 1;
HEAP8[$3_1 + 14 | 0] = $4_1;
HEAP8[$3_1 + 13 | 0] = 10;
HEAP16[$3_1 + 6 >> 1] = HEAPU8[$3_1 + 13 | 0] | HEAPU8[$3_1 + 14 | 0] << 8;
$35($0, $1_1);
}
global$0 = $3_1 + 16 | 0;
}

function $30($0, $1_1, $2_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
$2_1 = +$2_1;
var $3_1 = 0, $4_1 = 0, $5_1 = 0.0;
$3_1 = global$0 - 80 | 0;
global$0 = $3_1;
$5_1 = +fimport$0();
$4_1 = $3_1 + 60 | 0;
HEAP8[$4_1 | 0] = 0;
HEAP8[$4_1 + 1 | 0] = 0;
HEAP8[$4_1 + 2 | 0] = 0;
HEAP8[$4_1 + 3 | 0] = 0;
HEAP8[$3_1 + 57 | 0] = 0;
HEAP8[$3_1 + 58 | 0] = 0;
HEAP8[$3_1 + 59 | 0] = 0;
HEAP8[$3_1 + 60 | 0] = 0;
HEAP8[$3_1 + 56 | 0] = $2_1 <= 0.0;
HEAP32[$3_1 + 48 >> 2] = 0;
HEAP32[$3_1 + 52 >> 2] = 0;
HEAP32[$3_1 + 36 >> 2] = 0;
HEAP32[$3_1 + 24 >> 2] = 0;
HEAP32[$3_1 + 28 >> 2] = 0;
HEAP32[$3_1 + 16 >> 2] = $1_1;
HEAP32[$3_1 + 20 >> 2] = 0;
HEAP32[$3_1 + 8 >> 2] = 0;
HEAP32[$3_1 + 12 >> 2] = 0;
HEAPF64[$3_1 + 64 >> 3] = $5_1;
HEAPF64[$3_1 + 40 >> 3] = $2_1 + $5_1;
HEAP32[$3_1 + 32 >> 2] = Math_imul($1_1, 52) + 8388608;
HEAPF64[$3_1 + 72 >> 3] = $5_1 + .1;
if (!$0) {
HEAP32[132102] = 0
}
$0 = $31(664760, 527700, $3_1 + 8 | 0, 665024);
global$0 = $3_1 + 80 | 0;
return $0 | 0;
}

function $31($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0.0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0;
$8 = global$0 - 528 | 0;
global$0 = $8;
HEAP32[$3_1 >> 2] = 0;
$13_1 = 1;
block : {
if ((HEAPU8[$0 + 260 | 0] + (HEAPU8[$0 + 259 | 0] + (HEAPU8[$0 + 258 | 0] + (HEAPU8[$0 + 257 | 0] + (HEAPU8[$0 + 256 | 0] + (HEAPU8[$0 + 255 | 0] + (HEAPU8[$0 + 253 | 0] + HEAPU8[$0 + 254 | 0] | 0) | 0) | 0) | 0) | 0) | 0) | 0) == 104) {
break block
}
$13_1 = 0;
$5_1 = $19(170664);
if (!$5_1) {
break block
}
HEAP32[$5_1 + 85340 >> 2] = $2_1;
HEAP32[$5_1 + 85336 >> 2] = $0;
HEAP32[$5_1 + 8 >> 2] = $3_1;
HEAP32[$5_1 + 4 >> 2] = $2_1;
HEAP32[$5_1 >> 2] = $1_1;
$0 = $5_1 + 85336 | 0;
$17_1 = $2($5_1 + 16 | 0, $0, 592);
block2 : {
if ($20($17_1, $1_1, 2)) {
$13_1 = 1;
$3_1 = HEAP32[$5_1 + 4 >> 2];
$7_1 = HEAP32[$3_1 >> 2];
$3_1 = HEAP32[$3_1 + 4 >> 2];
$4_1 = $3_1 + 1 | 0;
$6_1 = $3_1;
$3_1 = $7_1 + 5e3 | 0;
$7_1 = $3_1 >>> 0 < 5e3 ? $4_1 : $6_1;
if (($27($17_1, $3_1, $7_1, HEAP32[$5_1 + 8 >> 2]) | 0) == 1) {
break block2
}
}
$0 = $20($0, $1_1, 4);
HEAP8[$5_1 + 170656 | 0] = $0;
if ($0) {
$13_1 = $70($5_1, 5e3, 0);
if ($13_1) {
break block2
}
}
$15_1 = $1_1 + 236 | 0;
$16_1 = $5_1 + 85928 | 0;
$11_1 = $16_1 + 16 | 0;
$22_1 = $16_1 + 8 | 0;
$4_1 = 1;
$7_1 = 0;
while (1) {
$0 = HEAP32[$5_1 + 4 >> 2];
$1_1 = HEAP32[$0 + 52 >> 2] + 1 | 0;
HEAP32[$0 + 52 >> 2] = $1_1;
$3_1 = HEAPU8[$0 + 48 | 0];
block5 : {
if (($1_1 | 0) != 32) {
if (!($3_1 & 1)) {
break block5
}
$13_1 = 0;
break block2;
}
$13_1 = 0;
if ($3_1 & 1) {
break block2
}
HEAP32[$0 + 52 >> 2] = 0;
$20_1 = +fimport$0();
HEAPF64[$0 + 56 >> 3] = $20_1;
$1_1 = $20_1 >= HEAPF64[$0 + 32 >> 3];
HEAP8[$0 + 48 | 0] = $1_1;
block6 : {
if (!($20_1 >= HEAPF64[$0 + 64 >> 3])) {
break block6
}
$3_1 = HEAP32[$0 + 40 >> 2];
if (!$3_1) {
break block6
}
HEAPF64[$0 + 64 >> 3] = $20_1 + .1;
$1_1 = FUNCTION_TABLE[$3_1 | 0](HEAP32[$0 + 44 >> 2]) | HEAPU8[$0 + 48 | 0];
HEAP8[$0 + 48 | 0] = $1_1;
if (!($1_1 & 1)) {
break block5
}
break block2;
}
if ($1_1) {
break block2
}
}
$13_1 = 0;
$3_1 = HEAP32[$0 >> 2];
$1_1 = HEAP32[$0 + 4 >> 2];
if (($3_1 & $1_1) == -1) {
break block2
}
$6_1 = HEAP32[$0 + 12 >> 2];
if (($6_1 | 0) == ($1_1 | 0) & HEAPU32[$0 + 8 >> 2] <= $3_1 >>> 0 | $1_1 >>> 0 > $6_1 >>> 0) {
break block2
}
$2($8 + 272 | 0, $15_1, 236);
$0 = __wasm_i64_mul($4_1 ^ (($7_1 & 2147483647) << 1 | $4_1 >>> 31), $7_1 ^ $7_1 >>> 31, 2135587861, -1640531527);
$1_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $1_1 >>> 29 | 0;
$0 = __wasm_i64_mul($0 ^ (($1_1 & 536870911) << 3 | $0 >>> 29), $1_1 ^ $3_1, 484763065, -1084733587);
$1_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $1_1 + 1663821211 | 0;
$1_1 = ($0 ^ $1_1) - 642457575 | 0;
$3_1 = $1_1 >>> 0 < 3652509721 ? $3_1 + 1 | 0 : $3_1;
$0 = 0;
while (1) {
$6_1 = __wasm_i64_mul($1_1 ^ (($3_1 & 2147483647) << 1 | $1_1 >>> 31), $3_1 ^ $3_1 >>> 31, 2135587861, -1640531527);
$9_1 = i64toi32_i32$HIGH_BITS;
$13_1 = $9_1 >>> 29 | 0;
__wasm_i64_mul($6_1 ^ (($9_1 & 536870911) << 3 | $6_1 >>> 29), $9_1 ^ $13_1, 484763065, -1084733587);
__wasm_i64_mul(i64toi32_i32$HIGH_BITS, 0, 101, 0);
$13_1 = $8 + 272 | 0;
$6_1 = $13_1 + $0 | 0;
HEAP32[$6_1 >> 2] = (Math_imul(HEAP32[$6_1 >> 2], i64toi32_i32$HIGH_BITS + 50 | 0) | 0) / 100;
$3_1 = $3_1 + 1663821211 | 0;
$1_1 = $1_1 - 642457575 | 0;
$3_1 = $1_1 >>> 0 < 3652509721 ? $3_1 + 1 | 0 : $3_1;
$0 = $0 + 4 | 0;
if (($0 | 0) != 236) {
continue
}
break;
};
$2($8 + 32 | 0, $13_1, 236);
HEAP32[$8 + 260 >> 2] = HEAP32[$8 + 260 >> 2] << ($4_1 & 3);
_ZN17compiler_builtins3int4udiv10divmod_u6417h6026910b5ed08e40E($4_1, $7_1, 3, 0);
i64toi32_i32$HIGH_BITS = __wasm_intrinsics_temp_i64$hi;
$14_1 = __wasm_intrinsics_temp_i64;
$0 = i64toi32_i32$HIGH_BITS;
$18_1 = $0;
if (!($0 | $14_1)) {
HEAP32[$8 + 264 >> 2] = 920
}
$6_1 = $4_1;
$0 = $7_1;
while (1) {
$1_1 = 1;
$3_1 = 0;
while (1) {
$13_1 = $3_1;
$9_1 = $1_1;
$3_1 = $3_1 << 1 | $1_1 >>> 31;
$1_1 = $3_1 - 1 | 0;
$21_1 = $1_1 + 1 | 0;
$10_1 = $1_1;
$1_1 = $9_1 << 1;
$12_1 = $1_1 - 1 | 0;
$19_1 = ($12_1 | 0) != -1 ? $21_1 : $10_1;
$10_1 = ($0 | 0) == ($19_1 | 0);
if ($10_1 & $6_1 >>> 0 > $12_1 >>> 0 | $0 >>> 0 > $19_1 >>> 0) {
continue
}
break;
};
if (!($10_1 & ($6_1 | 0) == ($12_1 | 0))) {
$0 = $0 - (($6_1 >>> 0 < $9_1 >>> 0) + $13_1 | 0) | 0;
$6_1 = ($6_1 - $9_1 | 0) + 1 | 0;
$0 = $6_1 ? $0 : $0 + 1 | 0;
continue;
}
break;
};
$1_1 = __wasm_i64_mul($9_1, $13_1, 1e4, 0);
$3_1 = i64toi32_i32$HIGH_BITS;
block14 : {
block15 : {
block13 : {
block11 : {
$6_1 = !($14_1 | $18_1);
$9_1 = $6_1 | HEAPU8[HEAP32[$17_1 >> 2]];
block12 : {
if ($20($17_1, $8 + 32 | 0, $9_1 & 1 ? 2 : 3)) {
$13_1 = 1;
$0 = HEAP32[$5_1 + 4 >> 2];
$14_1 = HEAP32[$0 >> 2];
$0 = $3_1 + HEAP32[$0 + 4 >> 2] | 0;
$18_1 = $0 + 1 | 0;
$10_1 = $0;
$0 = $1_1 + $14_1 | 0;
$14_1 = $0 >>> 0 < $1_1 >>> 0 ? $18_1 : $10_1;
$0 = $27($17_1, $0, $14_1, HEAP32[$5_1 + 8 >> 2]);
if (($0 | 0) == 1) {
break block2
}
block10 : {
if (($0 | 0) != 3) {
break block10
}
if (!(($9_1 ^ 1) & 1)) {
break block10
}
$13_1 = 2;
break block2;
}
$6_1 = $6_1 & ($0 | 0) == 3;
if (HEAPU8[$5_1 + 170656 | 0]) {
break block11
}
if (!$6_1) {
break block12
}
$13_1 = 0;
break block2;
}
$0 = 4;
if (HEAPU8[$5_1 + 170656 | 0]) {
break block13
}
}
$13_1 = 0;
if (($1_1 | 0) != 1e4 | $3_1) {
break block14
}
if (($0 | 0) != 4) {
break block14
}
break block2;
}
if (($0 | 0) != 4) {
break block15
}
}
$0 = HEAP32[$5_1 + 85340 >> 2];
$14(HEAP32[$5_1 + 85928 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 85932 >> 2];
$13_1 = 0;
HEAP32[$5_1 + 85928 >> 2] = 0;
HEAP32[$5_1 + 85932 >> 2] = 0;
$14(HEAP32[$5_1 + 85936 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 85940 >> 2];
HEAP32[$16_1 >> 2] = 0;
HEAP32[$16_1 + 4 >> 2] = 0;
HEAP32[$11_1 >> 2] = 0;
HEAP32[$11_1 + 4 >> 2] = 0;
HEAP32[$22_1 >> 2] = 0;
HEAP32[$22_1 + 4 >> 2] = 0;
$0 = HEAP32[$5_1 + 85340 >> 2];
$14(HEAP32[$5_1 + 85952 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 85956 >> 2];
HEAP32[$5_1 + 85952 >> 2] = 0;
HEAP32[$5_1 + 85956 >> 2] = 0;
$0 = HEAP32[$5_1 + 85340 >> 2];
$14(HEAP32[$5_1 + 85584 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 85588 >> 2];
HEAP8[$5_1 + 170656 | 0] = 0;
HEAP32[$5_1 + 85584 >> 2] = 0;
HEAP32[$5_1 + 85588 >> 2] = 0;
break block14;
}
block17 : {
if ($6_1) {
$0 = HEAP32[$5_1 + 4 >> 2];
$1_1 = HEAP32[$0 + 8 >> 2];
$0 = HEAP32[$0 + 12 >> 2];
break block17;
}
$0 = HEAP32[$5_1 + 85964 >> 2];
$6_1 = ($0 | 0) == 4;
$1_1 = __wasm_i64_udiv(__wasm_i64_mul($6_1 ? 200 : ($0 | 0) == 3 ? 100 : 25, 0, $1_1, $3_1), i64toi32_i32$HIGH_BITS, 100, 0);
$0 = i64toi32_i32$HIGH_BITS;
}
$13_1 = $70($5_1, $1_1, $0);
}
$4_1 = $4_1 + 1 | 0;
$7_1 = $4_1 ? $7_1 : $7_1 + 1 | 0;
if (!$13_1) {
continue
}
break;
};
}
$0 = HEAP32[$5_1 + 85340 >> 2];
$14(HEAP32[$5_1 + 85928 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 85932 >> 2];
HEAP32[$5_1 + 85928 >> 2] = 0;
HEAP32[$5_1 + 85932 >> 2] = 0;
$1_1 = $5_1 + 85936 | 0;
$14(HEAP32[$1_1 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 85940 >> 2];
$0 = $5_1 + 85944 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$5_1 + 85928 >> 2] = 0;
HEAP32[$5_1 + 85932 >> 2] = 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
$0 = HEAP32[$5_1 + 85340 >> 2];
$14(HEAP32[$5_1 + 85952 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 85956 >> 2];
HEAP32[$5_1 + 85952 >> 2] = 0;
HEAP32[$5_1 + 85956 >> 2] = 0;
$0 = HEAP32[$5_1 + 85340 >> 2];
$14(HEAP32[$5_1 + 85584 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 85588 >> 2];
HEAP32[$5_1 + 85584 >> 2] = 0;
HEAP32[$5_1 + 85588 >> 2] = 0;
$14(HEAP32[$5_1 + 608 >> 2]);
$0 = HEAP32[$5_1 + 612 >> 2];
HEAP32[$5_1 + 608 >> 2] = 0;
HEAP32[$5_1 + 612 >> 2] = 0;
HEAP32[$2_1 + 16 >> 2] = HEAP32[$2_1 + 16 >> 2] - $0;
$0 = $5_1 + 616 | 0;
$14(HEAP32[$0 >> 2]);
HEAP32[$5_1 + 608 >> 2] = 0;
HEAP32[$5_1 + 612 >> 2] = 0;
$1_1 = $5_1 + 624 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
$1_1 = HEAP32[$5_1 + 620 >> 2];
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$2_1 + 16 >> 2] = HEAP32[$2_1 + 16 >> 2] - $1_1;
$22_1 = $5_1 + 608 | 0;
$3_1 = 0;
if (($13_1 | 0) == 1) {
$16_1 = HEAP32[$5_1 + 8 >> 2];
block21 : {
$0 = HEAP32[$5_1 >> 2];
$1_1 = HEAP32[$0 + 708 >> 2];
block20 : {
if ($1_1) {
$0 = $0 + 472 | 0;
break block20;
}
$0 = $8 + 272 | 0;
$7($0, 236);
}
if (!$10($17_1, $0)) {
break block21
}
$0 = $8 + 32 | 0;
$7($0, 80);
HEAP32[$8 + 524 >> 2] = 2;
HEAP32[$8 + 520 >> 2] = 3;
HEAP32[$8 + 516 >> 2] = 4;
HEAP32[$8 + 32 >> 2] = $17_1;
HEAP32[$8 + 512 >> 2] = $0;
$48($16_1, $8 + 512 | 0);
block23 : {
if (!$1_1) {
$1_1 = HEAP32[$16_1 >> 2];
break block23;
}
$9_1 = HEAP32[$5_1 + 20 >> 2];
$4_1 = $19(58312);
block24 : {
if (!$4_1) {
break block24
}
HEAP32[$4_1 + 8 >> 2] = $1_1;
HEAP32[$4_1 + 4 >> 2] = $16_1;
HEAP32[$4_1 >> 2] = $17_1;
$2($4_1 + 72 | 0, $16_1, 6148);
$0 = $5_1 + 504 | 0;
$24_1 = $2($4_1 + 6232 | 0, $0, 72);
$14_1 = $2($4_1 + 6304 | 0, $0, 72);
$2_1 = $1_1 << 5;
$18_1 = $4_1 + 6380 | 0;
$3_1 = 4096;
while (1) {
$0 = $3_1;
$3_1 = $0 << 1;
if ($0 >>> 0 < $2_1 >>> 0) {
continue
}
break;
};
HEAP32[$4_1 + 60 >> 2] = $0;
$2_1 = Math_imul($1_1, 88);
block26 : {
block25 : {
if (!$2_1) {
break block25
}
if (!$11($4_1 + 12 | 0, $2_1, $9_1)) {
break block26
}
if ($2_1 >>> 0 <= HEAPU32[$4_1 + 24 >> 2]) {
break block25
}
if (!$11($4_1 + 20 | 0, $2_1, $9_1)) {
break block26
}
}
$1_1 = $1_1 + HEAP32[$4_1 + 36 >> 2] << 3;
if ($1_1 >>> 0 > HEAPU32[$4_1 + 32 >> 2]) {
if (!$11($4_1 + 28 | 0, $1_1, $9_1)) {
break block26
}
}
$1_1 = HEAP32[$4_1 + 60 >> 2] >>> 2 & 1073741822;
if ($1_1 >>> 0 > HEAPU32[$4_1 + 68 >> 2]) {
if (!$11($4_1 - -64 | 0, $1_1, $9_1)) {
break block26
}
}
$0 = $0 << 3;
if ($0 >>> 0 > HEAPU32[$4_1 + 56 >> 2]) {
if (!$11($4_1 + 52 | 0, $0, $9_1)) {
break block26
}
}
$7(HEAP32[$4_1 + 52 >> 2], $0);
$49($4_1, $14_1);
$25_1 = $4_1 + 76 | 0;
label10 : while (1) {
$6_1 = HEAP32[$4_1 + 36 >> 2];
block34 : {
if ($6_1) {
$21_1 = HEAP32[$4_1 + 20 >> 2];
$26_1 = HEAP32[$4_1 + 12 >> 2];
$11_1 = HEAP32[HEAP32[$4_1 >> 2] + 4 >> 2];
$7_1 = $6_1;
while (1) {
$12_1 = HEAP32[$4_1 + 36 >> 2] - 1 | 0;
HEAP32[$4_1 + 36 >> 2] = $12_1;
$7_1 = $7_1 - 1 | 0;
$27_1 = $26_1 + Math_imul($7_1, 88) | 0;
$0 = HEAP32[$4_1 + 28 >> 2];
$1_1 = $0 + ($12_1 << 3) | 0;
$19_1 = HEAP32[$1_1 >> 2];
$15_1 = HEAP32[$1_1 + 4 >> 2];
$28_1 = HEAP32[$0 >> 2];
$3_1 = 0;
block31 : {
if ($12_1 >>> 0 < 2) {
break block31
}
$1_1 = 0;
$2_1 = 1;
while (1) {
$3_1 = $0 + ($2_1 << 3) | 0;
$10_1 = $3_1 + 8 | 0;
$29_1 = HEAP32[$10_1 >> 2];
$10_1 = HEAP32[$10_1 + 4 >> 2];
$23_1 = HEAP32[$3_1 + 4 >> 2];
if (($10_1 | 0) < ($23_1 | 0)) {
$3_1 = 1
} else {
$3_1 = ($10_1 | 0) <= ($23_1 | 0) & HEAPU32[$3_1 >> 2] > $29_1 >>> 0
}
$3_1 = $3_1 + $2_1 | 0;
$10_1 = ($3_1 << 3) + $0 | 0;
$2_1 = HEAP32[$10_1 >> 2];
$10_1 = HEAP32[$10_1 + 4 >> 2];
if (($15_1 | 0) > ($10_1 | 0)) {
$23_1 = 1
} else {
$23_1 = $2_1 >>> 0 < $19_1 >>> 0 & ($10_1 | 0) <= ($15_1 | 0)
}
if (!$23_1) {
$3_1 = $1_1;
break block31;
}
$1_1 = $0 + ($1_1 << 3) | 0;
HEAP32[$1_1 >> 2] = $2_1;
HEAP32[$1_1 + 4 >> 2] = $10_1;
$1_1 = $3_1;
$2_1 = $1_1 << 1 | 1;
if ($12_1 >>> 0 > $2_1 >>> 0) {
continue
}
break;
};
}
$0 = $0 + ($3_1 << 3) | 0;
HEAP32[$0 >> 2] = $19_1;
HEAP32[$0 + 4 >> 2] = $15_1;
$2($27_1, $21_1 + Math_imul($28_1 ^ -1, 88) | 0, 88);
if ($7_1) {
continue
}
break;
};
$3_1 = 0;
$7(HEAP32[$4_1 + 64 >> 2], HEAP32[$4_1 + 60 >> 2] >>> 2 & 1073741822);
$0 = HEAP32[$11_1 + 8 >> 2];
$1_1 = HEAP32[$11_1 >> 2];
$10_1 = $0 - $1_1 | 0;
$2_1 = HEAP32[$11_1 + 4 >> 2];
$21_1 = HEAP32[$11_1 + 12 >> 2] - ($2_1 + ($0 >>> 0 < $1_1 >>> 0) | 0) | 0;
$0 = HEAP32[$4_1 + 12 >> 2];
$7_1 = (Math_imul(HEAPU8[$0 + 67 | 0], 125) >>> 0) / 100 | 0;
$12_1 = __wasm_i64_udiv($10_1, $21_1, $7_1, 0);
$2_1 = $2_1 + i64toi32_i32$HIGH_BITS | 0;
$12_1 = $1_1 + $12_1 | 0;
$2_1 = $12_1 >>> 0 < $1_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
$20_1 = HEAPF64[$11_1 + 56 >> 3];
$20_1 = $20_1 + (HEAPF64[$11_1 + 32 >> 3] - $20_1) / +($7_1 + 15 >>> 0);
while (1) {
block33 : {
$7_1 = $50($4_1, $0);
if (!$7_1) {
break block33
}
$1_1 = $3_1 + 1 | 0;
if ($1_1 >>> 0 >= $6_1 >>> 0) {
break block33
}
$7_1 = HEAP32[$11_1 + 4 >> 2];
if (($2_1 | 0) == ($7_1 | 0) & $12_1 >>> 0 <= HEAPU32[$11_1 >> 2] | $2_1 >>> 0 < $7_1 >>> 0) {
break block34
}
if (!($20_1 > HEAPF64[$11_1 + 56 >> 3]) & $3_1 >>> 0 >= 99) {
break block34
}
$0 = $0 + 88 | 0;
$3_1 = $1_1;
continue;
}
break;
};
if (!$7_1) {
break block26
}
break block34;
}
$7(HEAP32[$4_1 + 64 >> 2], HEAP32[$4_1 + 60 >> 2] >>> 2 & 1073741822);
}
if (!$50($4_1, $14_1)) {
break block26
}
$0 = HEAP32[$4_1 + 6220 >> 2];
if (($0 | 0) >= HEAP32[$4_1 + 72 >> 2]) {
break block26
}
while (1) {
HEAP32[$4_1 + 6220 >> 2] = $0 + 1;
$11_1 = $25_1 + Math_imul($0, 3) | 0;
$15_1 = HEAPU8[$11_1 | 0];
$2_1 = HEAPU8[$4_1 + 6297 | 0];
$19_1 = HEAP32[$4_1 >> 2];
$12_1 = HEAPU8[$4_1 + 6296 | 0];
if ($12_1) {
$1_1 = HEAP32[$4_1 + 6272 >> 2];
$3_1 = HEAP32[$4_1 + 6276 >> 2];
$7_1 = $2_1;
block39 : {
if (!$7_1) {
if (HEAP32[HEAP32[$19_1 >> 2] + 4 >> 2] != 2) {
break block39
}
$7_1 = $12_1 >>> 0 >= 3 ? 3 : $12_1;
}
$0 = $7_1 - 1 | 0;
if (!$0) {
break block39
}
$6_1 = $0 & 7;
if ($6_1) {
$0 = $6_1;
while (1) {
$10_1 = $3_1 - 1 | 0;
$23_1 = $10_1 + 1 | 0;
$21_1 = $10_1;
$10_1 = $1_1 - 1 | 0;
$21_1 = ($10_1 | 0) != -1 ? $23_1 : $21_1;
$1_1 = $1_1 & $10_1;
$3_1 = $3_1 & $21_1;
$0 = $0 - 1 | 0;
if ($0) {
continue
}
break;
};
$0 = ($6_1 ^ -1) + $7_1 | 0;
}
if (($7_1 - 2 & 255) >>> 0 < 7) {
break block39
}
while (1) {
$7_1 = $3_1 - 1 | 0;
$10_1 = $7_1 + 1 | 0;
$6_1 = $7_1;
$7_1 = $1_1 - 1 | 0;
$3_1 = $3_1 & (($7_1 | 0) != -1 ? $10_1 : $6_1);
$6_1 = $3_1 - 1 | 0;
$1_1 = $1_1 & $7_1;
$7_1 = $1_1 - 1 | 0;
$3_1 = (($7_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1) & $3_1;
$6_1 = $3_1 - 1 | 0;
$1_1 = $1_1 & $7_1;
$7_1 = $1_1 - 1 | 0;
$3_1 = (($7_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1) & $3_1;
$6_1 = $3_1 - 1 | 0;
$1_1 = $1_1 & $7_1;
$7_1 = $1_1 - 1 | 0;
$3_1 = (($7_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1) & $3_1;
$6_1 = $3_1 - 1 | 0;
$1_1 = $1_1 & $7_1;
$7_1 = $1_1 - 1 | 0;
$3_1 = (($7_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1) & $3_1;
$6_1 = $3_1 - 1 | 0;
$1_1 = $1_1 & $7_1;
$7_1 = $1_1 - 1 | 0;
$3_1 = (($7_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1) & $3_1;
$6_1 = $3_1 - 1 | 0;
$1_1 = $1_1 & $7_1;
$7_1 = $1_1 - 1 | 0;
$3_1 = (($7_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1) & $3_1;
$6_1 = $3_1 - 1 | 0;
$1_1 = $1_1 & $7_1;
$7_1 = $1_1 - 1 | 0;
$6_1 = ($7_1 | 0) != -1 ? $6_1 + 1 | 0 : $6_1;
$1_1 = $1_1 & $7_1;
$3_1 = $3_1 & $6_1;
$0 = $0 - 8 | 0;
if ($0) {
continue
}
break;
};
}
$3_1 = __wasm_ctz_i64($1_1, $3_1) << 16;
} else {
$3_1 = 0
}
$1_1 = HEAPU8[$11_1 + 1 | 0];
$7_1 = HEAPU8[$11_1 + 2 | 0];
$10_1 = HEAPU8[$4_1 + 6298 | 0];
$0 = $8 + 28 | 0;
HEAP8[$0 + 2 | 0] = HEAPU8[$11_1 + 2 | 0];
HEAP16[$8 + 28 >> 1] = HEAPU8[$11_1 | 0] | HEAPU8[$11_1 + 1 | 0] << 8;
$13($19_1, $24_1, $0);
block41 : {
if (($15_1 | 0) == 12) {
break block41
}
if (($1_1 | 0) == 12) {
break block41
}
$6_1 = 0;
$0 = 0;
if (HEAPU8[$4_1 + 6296 | 0] < $12_1 >>> 0) {
$0 = HEAPU8[$4_1 + 6224 | 0];
HEAP32[$4_1 + 6224 >> 2] = 0;
$2_1 = $0 | ($2_1 | ($10_1 << 8 | $3_1)) << 8;
$0 = $2_1 >>> 8 | 0;
$6_1 = $2_1 << 24;
}
$3_1 = HEAP32[$4_1 >> 2];
$2_1 = HEAPU16[$4_1 + 6384 >> 1];
$11_1 = HEAPU8[$4_1 + 6386 | 0];
HEAP32[$4_1 + 6376 >> 2] = HEAP32[$4_1 + 48 >> 2] - 1;
$12_1 = ($0 & 16777215) << 8 | $6_1 >>> 24;
HEAP8[$4_1 + 6383 | 0] = $12_1;
$1_1 = $15_1 | $1_1 << 8 | ($7_1 << 16 | $6_1);
HEAP16[$18_1 >> 1] = $1_1;
HEAP8[$4_1 + 6386 | 0] = $11_1 + $12_1;
HEAP16[$4_1 + 6384 >> 1] = $2_1 + (($2_1 | 0) != 65535);
HEAP32[$8 + 32 >> 2] = $1_1;
HEAP32[$8 + 36 >> 2] = $0;
HEAP8[$18_1 + 2 | 0] = HEAPU8[$8 + 34 | 0];
$0 = HEAP32[$8 + 36 >> 2];
HEAP32[$8 + 16 >> 2] = HEAP32[$8 + 32 >> 2];
HEAP32[$8 + 20 >> 2] = $0;
$23($3_1, $14_1, $8 + 16 | 0);
continue label10;
}
HEAP32[$4_1 + 6224 >> 2] = HEAP32[$4_1 + 6224 >> 2] + 1;
$0 = HEAP32[$4_1 + 6220 >> 2];
if (($0 | 0) < HEAP32[$4_1 + 72 >> 2]) {
continue
}
break;
};
break;
};
}
$0 = HEAP32[$4_1 + 72 >> 2];
$1_1 = HEAP32[$16_1 >> 2];
$14(HEAP32[$4_1 + 12 >> 2]);
HEAP32[$9_1 + 16 >> 2] = HEAP32[$9_1 + 16 >> 2] - HEAP32[$4_1 + 16 >> 2];
HEAP32[$4_1 + 12 >> 2] = 0;
HEAP32[$4_1 + 16 >> 2] = 0;
$14(HEAP32[$4_1 + 20 >> 2]);
HEAP32[$9_1 + 16 >> 2] = HEAP32[$9_1 + 16 >> 2] - HEAP32[$4_1 + 24 >> 2];
HEAP32[$4_1 + 20 >> 2] = 0;
HEAP32[$4_1 + 24 >> 2] = 0;
$14(HEAP32[$4_1 + 28 >> 2]);
HEAP32[$9_1 + 16 >> 2] = HEAP32[$9_1 + 16 >> 2] - HEAP32[$4_1 + 32 >> 2];
HEAP32[$4_1 + 28 >> 2] = 0;
HEAP32[$4_1 + 32 >> 2] = 0;
$14(HEAP32[$4_1 + 64 >> 2]);
HEAP32[$9_1 + 16 >> 2] = HEAP32[$9_1 + 16 >> 2] - HEAP32[$4_1 + 68 >> 2];
HEAP32[$4_1 + 64 >> 2] = 0;
HEAP32[$4_1 + 68 >> 2] = 0;
$14(HEAP32[$4_1 + 40 >> 2]);
HEAP32[$9_1 + 16 >> 2] = HEAP32[$9_1 + 16 >> 2] - HEAP32[$4_1 + 44 >> 2];
HEAP32[$4_1 + 40 >> 2] = 0;
HEAP32[$4_1 + 44 >> 2] = 0;
$14(HEAP32[$4_1 + 52 >> 2]);
HEAP32[$9_1 + 16 >> 2] = HEAP32[$9_1 + 16 >> 2] - HEAP32[$4_1 + 56 >> 2];
HEAP32[$4_1 + 52 >> 2] = 0;
HEAP32[$4_1 + 56 >> 2] = 0;
$14($4_1);
if (($0 | 0) <= ($1_1 | 0)) {
break block24
}
$0 = $8 + 32 | 0;
$7($0, 80);
HEAP32[$8 + 524 >> 2] = 2;
HEAP32[$8 + 520 >> 2] = 3;
HEAP32[$8 + 516 >> 2] = 4;
HEAP32[$8 + 32 >> 2] = $17_1;
HEAP32[$8 + 512 >> 2] = $0;
$48($16_1, $8 + 512 | 0);
}
$0 = HEAP32[$16_1 >> 2];
if (!$0) {
$1_1 = 0;
break block23;
}
while (1) {
$25($16_1, $0, $17_1);
$1_1 = $8 + 32 | 0;
$7($1_1, 80);
HEAP32[$8 + 524 >> 2] = 2;
HEAP32[$8 + 520 >> 2] = 3;
HEAP32[$8 + 516 >> 2] = 4;
HEAP32[$8 + 32 >> 2] = $17_1;
HEAP32[$8 + 512 >> 2] = $1_1;
$48($16_1, $8 + 512 | 0);
$2_1 = HEAP32[$16_1 >> 2];
$3_1 = ($2_1 | 0) == ($0 | 0);
$1_1 = $0;
$0 = $2_1;
if (!$3_1) {
continue
}
break;
};
}
$0 = HEAP32[$5_1 + 272 >> 2] + Math_imul($1_1, 14) << 6;
if ($0 >>> 0 > HEAPU32[$5_1 + 268 >> 2]) {
if (!$11($5_1 + 264 | 0, $0, HEAP32[$5_1 + 20 >> 2])) {
break block21
}
}
$2($8 + 32 | 0, $5_1 + 504 | 0, 72);
$1_1 = 0;
$6_1 = $16_1 + 4 | 0;
$2_1 = $6_1;
while (1) {
block45 : {
if (HEAPU8[$8 + 96 | 0]) {
break block45
}
$7_1 = HEAP32[$5_1 + 264 >> 2];
$3_1 = 0;
while (1) {
$0 = $7_1 + (HEAP32[($8 + 32 | 0) + ($3_1 << 2) >> 2] << 6) | 0;
while (1) {
$4_1 = HEAP32[$0 >> 2];
if ($4_1) {
$9_1 = HEAPU8[$0 + 20 | 0] >>> 2 | 0;
$0 = $7_1 + ($4_1 << 6) | 0;
if ($9_1 >>> 0 <= HEAPU8[$0 + 20 | 0] >>> 2 >>> 0) {
continue
}
break block45;
}
break;
};
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) != 10) {
continue
}
break;
};
if (HEAPU8[$8 + 99 | 0]) {
while (1) {
$0 = HEAP32[$5_1 + 264 >> 2];
$3_1 = HEAPU8[($0 + (HEAP32[$8 + 68 >> 2] << 6) | 0) + 20 | 0];
$7_1 = HEAPU8[($0 + (HEAP32[$8 + 64 >> 2] << 6) | 0) + 20 | 0];
$6_1 = HEAPU8[($0 + (HEAP32[$8 + 60 >> 2] << 6) | 0) + 20 | 0];
$4_1 = HEAPU8[($0 + (HEAP32[$8 + 56 >> 2] << 6) | 0) + 20 | 0];
$9_1 = HEAPU8[($0 + (HEAP32[$8 + 52 >> 2] << 6) | 0) + 20 | 0];
$11_1 = HEAPU8[($0 + (HEAP32[$8 + 48 >> 2] << 6) | 0) + 20 | 0];
$14_1 = HEAPU8[($0 + (HEAP32[$8 + 44 >> 2] << 6) | 0) + 20 | 0];
$12_1 = HEAPU8[($0 + (HEAP32[$8 + 40 >> 2] << 6) | 0) + 20 | 0];
$15_1 = HEAPU8[($0 + (HEAP32[$8 + 36 >> 2] << 6) | 0) + 20 | 0];
$0 = HEAPU8[($0 + (HEAP32[$8 + 32 >> 2] << 6) | 0) + 20 | 0];
$18_1 = $2_1 + 1 | 0;
HEAP8[$18_1 | 0] = 11;
HEAP8[$18_1 + 1 | 0] = 1;
$18_1 = $15_1 >>> 2 | 0;
$0 = ($0 - 4 & 255) >>> 0 >= 52 ? 14 : $0 >>> 2 | 0;
$15_1 = $18_1 >>> 0 < ($0 & 255) >>> 0 & $15_1 >>> 0 > 3;
$19_1 = $12_1 >>> 2 | 0;
$0 = $15_1 ? $18_1 : $0;
$12_1 = $19_1 >>> 0 < ($0 & 255) >>> 0 & $12_1 >>> 0 > 3;
$10_1 = $12_1 ? 2 : $15_1;
$15_1 = $14_1 >>> 2 | 0;
$0 = $12_1 ? $19_1 : $0;
$14_1 = $15_1 >>> 0 < ($0 & 255) >>> 0 & $14_1 >>> 0 > 3;
$12_1 = $11_1 >>> 2 | 0;
$0 = $14_1 ? $15_1 : $0;
$11_1 = $12_1 >>> 0 < ($0 & 255) >>> 0 & $11_1 >>> 0 > 3;
$10_1 = $11_1 ? 4 : $14_1 ? 3 : $10_1;
$14_1 = $9_1 >>> 2 | 0;
$0 = $11_1 ? $12_1 : $0;
$9_1 = $14_1 >>> 0 < ($0 & 255) >>> 0 & $9_1 >>> 0 > 3;
$11_1 = $4_1 >>> 2 | 0;
$0 = $9_1 ? $14_1 : $0;
$4_1 = $11_1 >>> 0 < ($0 & 255) >>> 0 & $4_1 >>> 0 > 3;
$10_1 = $4_1 ? 6 : $9_1 ? 5 : $10_1;
$9_1 = $6_1 >>> 2 | 0;
$0 = $4_1 ? $11_1 : $0;
$6_1 = $9_1 >>> 0 < ($0 & 255) >>> 0 & $6_1 >>> 0 > 3;
$4_1 = $7_1 >>> 2 | 0;
$0 = $6_1 ? $9_1 : $0;
$7_1 = $4_1 >>> 0 < ($0 & 255) >>> 0 & $7_1 >>> 0 > 3;
$6_1 = $7_1 ? 8 : $6_1 ? 7 : $10_1;
HEAP8[$2_1 | 0] = $3_1 >>> 0 > 3 ? ((($7_1 ? $4_1 : $0) & 255) >>> 0 > $3_1 >>> 2 >>> 0 ? 9 : $6_1) : $6_1;
$0 = $8 + 8 | 0;
HEAP8[$0 + 2 | 0] = 1;
HEAP16[$8 + 8 >> 1] = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
$13($17_1, $8 + 32 | 0, $0);
$2_1 = $2_1 + 3 | 0;
$1_1 = $1_1 + 1 | 0;
if (HEAPU8[$8 + 99 | 0]) {
continue
}
break;
}
}
HEAP32[$16_1 >> 2] = $1_1;
break block21;
}
$3_1 = $8 + 12 | 0;
$0 = $6_1 + Math_imul($1_1, 3) | 0;
HEAP8[$3_1 + 2 | 0] = HEAPU8[$0 + 2 | 0];
HEAP16[$8 + 12 >> 1] = HEAPU8[$0 | 0] | HEAPU8[$0 + 1 | 0] << 8;
$13($17_1, $8 + 32 | 0, $3_1);
$2_1 = $2_1 + 3 | 0;
$1_1 = $1_1 + 1 | 0;
continue;
};
}
$3_1 = HEAP32[$22_1 >> 2];
}
$0 = HEAP32[$5_1 + 20 >> 2];
$14($3_1);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 612 >> 2];
HEAP32[$5_1 + 608 >> 2] = 0;
HEAP32[$5_1 + 612 >> 2] = 0;
$14(HEAP32[$5_1 + 616 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 620 >> 2];
HEAP32[$22_1 >> 2] = 0;
HEAP32[$22_1 + 4 >> 2] = 0;
$0 = $22_1 + 16 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $22_1 + 8 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = HEAP32[$5_1 + 20 >> 2];
$14(HEAP32[$5_1 + 632 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 636 >> 2];
HEAP32[$5_1 + 632 >> 2] = 0;
HEAP32[$5_1 + 636 >> 2] = 0;
$0 = HEAP32[$5_1 + 20 >> 2];
$14(HEAP32[$5_1 + 264 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 268 >> 2];
HEAP32[$5_1 + 264 >> 2] = 0;
HEAP32[$5_1 + 268 >> 2] = 0;
$14($5_1);
}
global$0 = $8 + 528 | 0;
return $13_1;
}

function $32() {
return 528412;
}

function $33($0) {
$0 = +$0;
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0.0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0;
$1_1 = global$0 - 116880 | 0;
global$0 = $1_1;
$24_1 = +fimport$0();
$2_1 = $1_1 + 92 | 0;
HEAP8[$2_1 | 0] = 0;
HEAP8[$2_1 + 1 | 0] = 0;
HEAP8[$2_1 + 2 | 0] = 0;
HEAP8[$2_1 + 3 | 0] = 0;
HEAP8[$1_1 + 89 | 0] = 0;
HEAP8[$1_1 + 90 | 0] = 0;
HEAP8[$1_1 + 91 | 0] = 0;
HEAP8[$1_1 + 92 | 0] = 0;
HEAP32[$1_1 + 80 >> 2] = 0;
HEAP32[$1_1 + 84 >> 2] = 0;
$9_1 = $0 <= 0.0;
HEAP8[$1_1 + 88 | 0] = $9_1;
HEAP32[$1_1 + 64 >> 2] = 67108864;
HEAP32[$1_1 + 68 >> 2] = 0;
HEAP32[$1_1 + 56 >> 2] = 0;
HEAP32[$1_1 + 60 >> 2] = 0;
$2_1 = -1;
$3_1 = -1;
HEAP32[$1_1 + 48 >> 2] = -1;
HEAP32[$1_1 + 52 >> 2] = -1;
HEAP32[$1_1 + 40 >> 2] = 0;
HEAP32[$1_1 + 44 >> 2] = 0;
HEAPF64[$1_1 + 96 >> 3] = $24_1;
HEAPF64[$1_1 + 72 >> 3] = $0 + $24_1;
HEAPF64[$1_1 + 104 >> 3] = $24_1 + .1;
$11_1 = HEAP32[166106];
$25_1 = HEAP32[$11_1 + 40 >> 2];
$2($1_1 + 114176 | 0, 664760, 264);
$4_1 = HEAPU8[$1_1 + 114186 | 0];
$6_1 = HEAPU8[$1_1 + 114185 | 0];
block15 : {
block3 : {
block1 : {
if (($4_1 | 0) == ($6_1 | 0)) {
$6_1 = $4_1;
break block1;
}
$22_1 = $11_1 + 8 | 0;
$26_1 = $1_1 + 114186 | 0;
$13_1 = $1_1 + 96648 | 0;
$27_1 = $1_1 + 114187 | 0;
$28_1 = $1_1 + 97213 | 0;
$12_1 = $1_1 + 97293 | 0;
$29_1 = $1_1 + 114269 | 0;
$30_1 = $1_1 + 97053 | 0;
$31_1 = $1_1 + 96981 | 0;
$10_1 = $1_1 + 114259 | 0;
$7_1 = $1_1 + 120 | 0;
while (1) {
if ($9_1 & 1) {
$9_1 = 1;
break block3;
}
block4 : {
if (HEAPU8[$1_1 + 114184 | 0]) {
break block4
}
if (HEAP32[$1_1 + 114180 >> 2]) {
break block4
}
$2_1 = HEAP32[$11_1 >> 2];
if ($2_1 - 11 >>> 0 < 4294967286) {
break block4
}
$8 = HEAPU8[$11_1 + 4 | 0];
$3_1 = $2_1;
if ($2_1 >>> 0 <= 9) {
while (1) {
if (HEAPU8[$3_1 + $10_1 | 0]) {
break block4
}
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) != 10) {
continue
}
break;
}
}
HEAP8[$1_1 + 96980 | 0] = $8;
HEAP32[$1_1 + 96976 >> 2] = $2_1;
$15_1 = $7($31_1, 327);
$2($30_1, $29_1, 160);
$3_1 = $12_1 + 8 | 0;
$2_1 = $10_1 + 8 | 0;
$2_1 = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
HEAP8[$3_1 | 0] = $2_1;
HEAP8[$3_1 + 1 | 0] = $2_1 >>> 8;
$3_1 = HEAPU8[$10_1 + 4 | 0] | HEAPU8[$10_1 + 5 | 0] << 8 | (HEAPU8[$10_1 + 6 | 0] << 16 | HEAPU8[$10_1 + 7 | 0] << 24);
$2_1 = HEAPU8[$10_1 | 0] | HEAPU8[$10_1 + 1 | 0] << 8 | (HEAPU8[$10_1 + 2 | 0] << 16 | HEAPU8[$10_1 + 3 | 0] << 24);
HEAP8[$12_1 | 0] = $2_1;
HEAP8[$12_1 + 1 | 0] = $2_1 >>> 8;
HEAP8[$12_1 + 2 | 0] = $2_1 >>> 16;
HEAP8[$12_1 + 3 | 0] = $2_1 >>> 24;
HEAP8[$12_1 + 4 | 0] = $3_1;
HEAP8[$12_1 + 5 | 0] = $3_1 >>> 8;
HEAP8[$12_1 + 6 | 0] = $3_1 >>> 16;
HEAP8[$12_1 + 7 | 0] = $3_1 >>> 24;
$3_1 = HEAPU8[$1_1 + 114433 | 0] | HEAPU8[$1_1 + 114434 | 0] << 8 | (HEAPU8[$1_1 + 114435 | 0] << 16 | HEAPU8[$1_1 + 114436 | 0] << 24);
$2_1 = HEAPU8[$1_1 + 114429 | 0] | HEAPU8[$1_1 + 114430 | 0] << 8 | (HEAPU8[$1_1 + 114431 | 0] << 16 | HEAPU8[$1_1 + 114432 | 0] << 24);
HEAP8[$1_1 + 97285 | 0] = $2_1;
HEAP8[$1_1 + 97286 | 0] = $2_1 >>> 8;
HEAP8[$1_1 + 97287 | 0] = $2_1 >>> 16;
HEAP8[$1_1 + 97288 | 0] = $2_1 >>> 24;
HEAP8[$1_1 + 97289 | 0] = $3_1;
HEAP8[$1_1 + 97290 | 0] = $3_1 >>> 8;
HEAP8[$1_1 + 97291 | 0] = $3_1 >>> 16;
HEAP8[$1_1 + 97292 | 0] = $3_1 >>> 24;
HEAP8[$1_1 + 97303 | 0] = $6_1;
$14_1 = $6_1 & 255;
$2($28_1, $27_1, $14_1);
if ($4_1 >>> 0 <= $14_1 >>> 0) {
break block4
}
$3_1 = HEAPU8[$1_1 + 97304 | 0];
$9_1 = $4_1 - $14_1 & 3;
block7 : {
if (!$9_1) {
$2_1 = $4_1;
break block7;
}
$2_1 = $4_1;
while (1) {
HEAP8[$15_1 + ($3_1 & 255) | 0] = HEAPU8[$2_1 + $26_1 | 0];
$3_1 = $3_1 + 1 | 0;
$2_1 = $2_1 - 1 | 0;
$9_1 = $9_1 - 1 | 0;
if ($9_1) {
continue
}
break;
};
}
if ($14_1 - $4_1 >>> 0 <= 4294967292) {
while (1) {
$8 = ($1_1 + 114176 | 0) + $2_1 | 0;
HEAP8[$15_1 + ($3_1 & 255) | 0] = HEAPU8[$8 + 10 | 0];
HEAP8[$15_1 + ($3_1 + 1 & 255) | 0] = HEAPU8[$8 + 9 | 0];
HEAP8[$15_1 + ($3_1 + 2 & 255) | 0] = HEAPU8[$8 + 8 | 0];
HEAP8[$15_1 + ($3_1 + 3 & 255) | 0] = HEAPU8[$8 + 7 | 0];
$3_1 = $3_1 + 4 | 0;
$2_1 = $2_1 - 4 | 0;
if ($14_1 >>> 0 < $2_1 >>> 0) {
continue
}
break;
}
}
HEAP8[$1_1 + 97304 | 0] = $3_1;
}
$0 = +fimport$0();
HEAP32[$13_1 >> 2] = 0;
HEAP32[$13_1 + 4 >> 2] = 0;
$2_1 = $13_1 + 8 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAP32[$1_1 + 96632 >> 2] = 67108864;
HEAP32[$1_1 + 96636 >> 2] = 0;
HEAP32[$1_1 + 96624 >> 2] = 0;
HEAP32[$1_1 + 96628 >> 2] = 0;
HEAP32[$1_1 + 96616 >> 2] = -1;
HEAP32[$1_1 + 96620 >> 2] = -1;
HEAP32[$1_1 + 96608 >> 2] = 0;
HEAP32[$1_1 + 96612 >> 2] = 0;
HEAPF64[$1_1 + 96664 >> 3] = $0;
HEAPF64[$1_1 + 96640 >> 3] = $0 + Infinity;
HEAPF64[$1_1 + 96672 >> 3] = $0 + .1;
$15_1 = $34($1_1 + 96976 | 0, $22_1, HEAP32[$11_1 + 36 >> 2], $1_1 + 96608 | 0, $1_1 + 116 | 0);
$3_1 = HEAP32[$1_1 + 96608 >> 2];
$8 = HEAP32[$1_1 + 48 >> 2];
$2_1 = HEAP32[$1_1 + 40 >> 2];
$21_1 = $8 - $2_1 | 0;
$16_1 = HEAP32[$1_1 + 96612 >> 2];
$14_1 = HEAP32[$1_1 + 44 >> 2];
$17_1 = HEAP32[$1_1 + 52 >> 2] - ($14_1 + ($2_1 >>> 0 > $8 >>> 0) | 0) | 0;
$8 = ($16_1 | 0) == ($17_1 | 0) & $3_1 >>> 0 < $21_1 >>> 0 | $16_1 >>> 0 < $17_1 >>> 0;
$3_1 = $8 ? $3_1 : $21_1;
$8 = $14_1 + ($8 ? $16_1 : $17_1) | 0;
$5_1 = $2_1;
$2_1 = $2_1 + $3_1 | 0;
$8 = $5_1 >>> 0 > $2_1 >>> 0 ? $8 + 1 | 0 : $8;
HEAP32[$1_1 + 40 >> 2] = $2_1;
HEAP32[$1_1 + 44 >> 2] = $8;
$0 = +fimport$0();
HEAPF64[$1_1 + 96 >> 3] = $0;
$9_1 = HEAPU8[$1_1 + 88 | 0] | (HEAPU8[$1_1 + 96656 | 0] | $0 >= HEAPF64[$1_1 + 72 >> 3]) & 1;
HEAP8[$1_1 + 88 | 0] = $9_1;
if (!$15_1) {
break block3
}
$2_1 = HEAP32[$1_1 + 116 >> 2];
if (($2_1 | 0) > 0) {
$3_1 = $7_1;
while (1) {
$4_1 = HEAPU8[$3_1 | 0];
block11 : {
if (($4_1 | 0) == 12) {
$4_1 = HEAPU8[$1_1 + 114185 | 0];
$6_1 = HEAPU8[$1_1 + 114186 | 0] - $4_1 | 0;
HEAP8[$1_1 + 114185 | 0] = (($6_1 | 0) > 0 ? 1 : $6_1) + $4_1;
break block11;
}
if (HEAPU8[$3_1 + 1 | 0] == 12) {
HEAP8[$1_1 + 114185 | 0] = 0;
HEAP8[$1_1 + 114184 | 0] = HEAPU8[$1_1 + 114184 | 0] - 1;
break block11;
}
$5_1 = $1_1 + 36 | 0;
HEAP8[$5_1 + 2 | 0] = HEAPU8[$3_1 + 2 | 0];
HEAP16[$1_1 + 36 >> 1] = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8;
$8 = $1_1 + 114176 | 0;
$35($8, $5_1);
if ($4_1 >>> 0 > 9) {
break block11
}
if (HEAPU8[$4_1 + $10_1 | 0]) {
break block11
}
if (!HEAP32[$1_1 + 114180 >> 2]) {
break block11
}
if (!HEAPU8[$1_1 + 114186 | 0]) {
break block11
}
HEAP8[$1_1 + 96978 | 0] = 1;
$5_1 = $1_1 + 32 | 0;
HEAP8[$5_1 + 2 | 0] = 1;
HEAP8[$1_1 + 96977 | 0] = $4_1;
HEAP8[$1_1 + 96976 | 0] = 10;
$4_1 = HEAPU8[$1_1 + 114185 | 0];
HEAP8[$1_1 + 114185 | 0] = $4_1 >>> 0 <= 1 ? 1 : $4_1;
HEAP16[$1_1 + 32 >> 1] = HEAPU8[$1_1 + 96976 | 0] | HEAPU8[$1_1 + 96977 | 0] << 8;
$35($8, $5_1);
}
$3_1 = $3_1 + 3 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
$6_1 = HEAPU8[$1_1 + 114185 | 0];
$4_1 = HEAPU8[$1_1 + 114186 | 0];
}
if (($6_1 & 255) != ($4_1 | 0)) {
continue
}
break;
};
$4_1 = HEAP32[$1_1 + 48 >> 2];
$3_1 = HEAP32[$1_1 + 40 >> 2];
$2_1 = $4_1 - $3_1 | 0;
$3_1 = HEAP32[$1_1 + 52 >> 2] - (HEAP32[$1_1 + 44 >> 2] + ($3_1 >>> 0 > $4_1 >>> 0) | 0) | 0;
}
$2($1_1 + 96608 | 0, $1_1 + 40 | 0, 72);
HEAP32[$1_1 + 96608 >> 2] = 0;
HEAP32[$1_1 + 96612 >> 2] = 0;
$4_1 = $2_1;
$2_1 = !$3_1 & $2_1 >>> 0 < 2e4;
HEAP32[$1_1 + 96616 >> 2] = $2_1 ? $4_1 : 2e4;
HEAP32[$1_1 + 96620 >> 2] = $2_1 ? $3_1 : 0;
block13 : {
if (HEAPU8[$1_1 + 114184 | 0]) {
break block13
}
if (HEAP32[$1_1 + 114180 >> 2]) {
break block13
}
$2_1 = HEAP32[$11_1 >> 2];
if ($2_1 - 11 >>> 0 < 4294967286) {
break block13
}
$7_1 = HEAPU8[$11_1 + 4 | 0];
if ($2_1 >>> 0 <= 9) {
$4_1 = $1_1 + 114259 | 0;
$3_1 = $2_1;
while (1) {
if (HEAPU8[$3_1 + $4_1 | 0]) {
break block13
}
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) != 10) {
continue
}
break;
};
}
HEAP8[$1_1 + 96980 | 0] = $7_1;
HEAP32[$1_1 + 96976 >> 2] = $2_1;
$7($1_1 + 96981 | 0, 327);
$2($1_1 + 97053 | 0, $1_1 + 114269 | 0, 160);
$3_1 = $1_1 + 97301 | 0;
$2_1 = $1_1 + 114267 | 0;
$2_1 = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
HEAP8[$3_1 | 0] = $2_1;
HEAP8[$3_1 + 1 | 0] = $2_1 >>> 8;
$3_1 = HEAPU8[$1_1 + 114263 | 0] | HEAPU8[$1_1 + 114264 | 0] << 8 | (HEAPU8[$1_1 + 114265 | 0] << 16 | HEAPU8[$1_1 + 114266 | 0] << 24);
$2_1 = HEAPU8[$1_1 + 114259 | 0] | HEAPU8[$1_1 + 114260 | 0] << 8 | (HEAPU8[$1_1 + 114261 | 0] << 16 | HEAPU8[$1_1 + 114262 | 0] << 24);
HEAP8[$1_1 + 97293 | 0] = $2_1;
HEAP8[$1_1 + 97294 | 0] = $2_1 >>> 8;
HEAP8[$1_1 + 97295 | 0] = $2_1 >>> 16;
HEAP8[$1_1 + 97296 | 0] = $2_1 >>> 24;
HEAP8[$1_1 + 97297 | 0] = $3_1;
HEAP8[$1_1 + 97298 | 0] = $3_1 >>> 8;
HEAP8[$1_1 + 97299 | 0] = $3_1 >>> 16;
HEAP8[$1_1 + 97300 | 0] = $3_1 >>> 24;
$3_1 = HEAPU8[$1_1 + 114433 | 0] | HEAPU8[$1_1 + 114434 | 0] << 8 | (HEAPU8[$1_1 + 114435 | 0] << 16 | HEAPU8[$1_1 + 114436 | 0] << 24);
$2_1 = HEAPU8[$1_1 + 114429 | 0] | HEAPU8[$1_1 + 114430 | 0] << 8 | (HEAPU8[$1_1 + 114431 | 0] << 16 | HEAPU8[$1_1 + 114432 | 0] << 24);
HEAP8[$1_1 + 97285 | 0] = $2_1;
HEAP8[$1_1 + 97286 | 0] = $2_1 >>> 8;
HEAP8[$1_1 + 97287 | 0] = $2_1 >>> 16;
HEAP8[$1_1 + 97288 | 0] = $2_1 >>> 24;
HEAP8[$1_1 + 97289 | 0] = $3_1;
HEAP8[$1_1 + 97290 | 0] = $3_1 >>> 8;
HEAP8[$1_1 + 97291 | 0] = $3_1 >>> 16;
HEAP8[$1_1 + 97292 | 0] = $3_1 >>> 24;
HEAP8[$1_1 + 97303 | 0] = $6_1;
$2($1_1 + 97213 | 0, $1_1 + 114187 | 0, $6_1 & 255);
}
$13_1 = $36($1_1 + 96976 | 0, $11_1 + 8 | 0, 0, 0, $1_1 + 96608 | 0, $1_1 + 116 | 0);
$3_1 = HEAP32[$1_1 + 96608 >> 2];
$4_1 = HEAP32[$1_1 + 48 >> 2];
$2_1 = HEAP32[$1_1 + 40 >> 2];
$6_1 = $4_1 - $2_1 | 0;
$10_1 = HEAP32[$1_1 + 96612 >> 2];
$7_1 = HEAP32[$1_1 + 44 >> 2];
$12_1 = HEAP32[$1_1 + 52 >> 2] - ($7_1 + ($2_1 >>> 0 > $4_1 >>> 0) | 0) | 0;
$4_1 = ($10_1 | 0) == ($12_1 | 0) & $3_1 >>> 0 < $6_1 >>> 0 | $10_1 >>> 0 < $12_1 >>> 0;
$3_1 = $4_1 ? $3_1 : $6_1;
$4_1 = $7_1 + ($4_1 ? $10_1 : $12_1) | 0;
$7_1 = $2_1;
$2_1 = $2_1 + $3_1 | 0;
$4_1 = $7_1 >>> 0 > $2_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
HEAP32[$1_1 + 40 >> 2] = $2_1;
HEAP32[$1_1 + 44 >> 2] = $4_1;
$0 = +fimport$0();
HEAPF64[$1_1 + 96 >> 3] = $0;
$9_1 = HEAPU8[$1_1 + 88 | 0] | (HEAPU8[$1_1 + 96656 | 0] | $0 >= HEAPF64[$1_1 + 72 >> 3]) & 1;
HEAP8[$1_1 + 88 | 0] = $9_1;
$6_1 = 1;
if (($13_1 | 0) == 1) {
break block15
}
}
block16 : {
if (HEAPU8[664768]) {
break block16
}
if (HEAP32[166191]) {
break block16
}
$2_1 = HEAP32[$11_1 >> 2];
if ($2_1 - 11 >>> 0 < 4294967286) {
break block16
}
$4_1 = HEAPU8[$11_1 + 4 | 0];
if ($2_1 >>> 0 <= 9) {
$3_1 = $2_1;
while (1) {
if (HEAPU8[$3_1 + 664843 | 0]) {
break block16
}
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) != 10) {
continue
}
break;
};
}
HEAP8[$1_1 + 96612 | 0] = $4_1;
HEAP32[$1_1 + 96608 >> 2] = $2_1;
$13_1 = $7($1_1 + 96613 | 0, 327);
$2($1_1 + 96685 | 0, 664853, 160);
$3_1 = $1_1 + 96933 | 0;
$2_1 = HEAPU8[664851] | HEAPU8[664852] << 8;
HEAP8[$3_1 | 0] = $2_1;
HEAP8[$3_1 + 1 | 0] = $2_1 >>> 8;
$3_1 = HEAPU8[664847] | HEAPU8[664848] << 8 | (HEAPU8[664849] << 16 | HEAPU8[664850] << 24);
$2_1 = HEAPU8[664843] | HEAPU8[664844] << 8 | (HEAPU8[664845] << 16 | HEAPU8[664846] << 24);
HEAP8[$1_1 + 96925 | 0] = $2_1;
HEAP8[$1_1 + 96926 | 0] = $2_1 >>> 8;
HEAP8[$1_1 + 96927 | 0] = $2_1 >>> 16;
HEAP8[$1_1 + 96928 | 0] = $2_1 >>> 24;
HEAP8[$1_1 + 96929 | 0] = $3_1;
HEAP8[$1_1 + 96930 | 0] = $3_1 >>> 8;
HEAP8[$1_1 + 96931 | 0] = $3_1 >>> 16;
HEAP8[$1_1 + 96932 | 0] = $3_1 >>> 24;
$3_1 = HEAPU8[665017] | HEAPU8[665018] << 8 | (HEAPU8[665019] << 16 | HEAPU8[665020] << 24);
$2_1 = HEAPU8[665013] | HEAPU8[665014] << 8 | (HEAPU8[665015] << 16 | HEAPU8[665016] << 24);
HEAP8[$1_1 + 96917 | 0] = $2_1;
HEAP8[$1_1 + 96918 | 0] = $2_1 >>> 8;
HEAP8[$1_1 + 96919 | 0] = $2_1 >>> 16;
HEAP8[$1_1 + 96920 | 0] = $2_1 >>> 24;
HEAP8[$1_1 + 96921 | 0] = $3_1;
HEAP8[$1_1 + 96922 | 0] = $3_1 >>> 8;
HEAP8[$1_1 + 96923 | 0] = $3_1 >>> 16;
HEAP8[$1_1 + 96924 | 0] = $3_1 >>> 24;
$7_1 = HEAPU8[664769];
HEAP8[$1_1 + 96935 | 0] = $7_1;
$2($1_1 + 96845 | 0, 664771, $7_1);
$4_1 = HEAPU8[664770];
if ($4_1 >>> 0 <= $7_1 >>> 0) {
break block16
}
$3_1 = HEAPU8[$1_1 + 96936 | 0];
$6_1 = $4_1 - $7_1 & 3;
block19 : {
if (!$6_1) {
$2_1 = $4_1;
break block19;
}
$2_1 = $4_1;
while (1) {
HEAP8[$13_1 + ($3_1 & 255) | 0] = HEAPU8[$2_1 + 664770 | 0];
$3_1 = $3_1 + 1 | 0;
$2_1 = $2_1 - 1 | 0;
$6_1 = $6_1 - 1 | 0;
if ($6_1) {
continue
}
break;
};
}
if ($7_1 - $4_1 >>> 0 <= 4294967292) {
while (1) {
HEAP8[$13_1 + ($3_1 & 255) | 0] = HEAPU8[$2_1 + 664770 | 0];
HEAP8[$13_1 + ($3_1 + 1 & 255) | 0] = HEAPU8[$2_1 + 664769 | 0];
HEAP8[$13_1 + ($3_1 + 2 & 255) | 0] = HEAPU8[$2_1 + 664768 | 0];
HEAP8[$13_1 + ($3_1 + 3 & 255) | 0] = HEAPU8[$2_1 + 664767 | 0];
$3_1 = $3_1 + 4 | 0;
$2_1 = $2_1 - 4 | 0;
if ($7_1 >>> 0 < $2_1 >>> 0) {
continue
}
break;
}
}
HEAP8[$1_1 + 96936 | 0] = $3_1;
}
if (($25_1 | 0) > 0) {
$26_1 = $11_1 + 8 | 0;
$27_1 = $1_1 + 116592 | 0;
$28_1 = $1_1 + 115240 | 0;
$29_1 = $1_1 + 116326 | 0;
$30_1 = $1_1 + 114974 | 0;
$31_1 = $1_1 + 116060 | 0;
$15_1 = $1_1 + 114708 | 0;
$14_1 = $1_1 + 115794 | 0;
$8 = $1_1 + 114442 | 0;
$10_1 = $1_1 + 95876 | 0;
$23_1 = $1_1 + 115508 | 0;
$21_1 = $1_1 + 115528 | 0;
$5_1 = $1_1 + 96976 | 0;
$16_1 = $5_1 + 56 | 0;
$12_1 = $5_1 + 8 | 0;
$18_1 = $1_1 + 97720 | 0;
$13_1 = $18_1 + 32 | 0;
while (1) {
$7($12_1, 17192);
$5_1 = $1_1 + 96944 | 0;
$2_1 = $5_1 + 8 | 0;
HEAP32[$2_1 >> 2] = 1500;
HEAP32[$2_1 + 4 >> 2] = 1;
$2_1 = $5_1 + 16 | 0;
HEAP32[$2_1 >> 2] = 3;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $5_1 + 24 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $1_1 + 8 | 0;
HEAP32[$2_1 >> 2] = 1500;
HEAP32[$2_1 + 4 >> 2] = 1;
$2_1 = $1_1 + 16 | 0;
HEAP32[$2_1 >> 2] = 3;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $1_1 + 24 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAP32[$1_1 + 96948 >> 2] = Math_imul($32_1, 10) + 20;
HEAP32[$1_1 + 96944 >> 2] = 0;
HEAP32[$1_1 + 96980 >> 2] = $26_1;
$2_1 = HEAP32[$1_1 + 96948 >> 2];
HEAP32[$1_1 >> 2] = HEAP32[$1_1 + 96944 >> 2];
HEAP32[$1_1 + 4 >> 2] = $2_1;
HEAP32[$1_1 + 96984 >> 2] = $1_1 + 40;
HEAP32[$1_1 + 96976 >> 2] = $1_1 + 96608;
$3_1 = $37($1_1 + 96976 | 0, $1_1);
block22 : {
if ($3_1) {
break block22
}
$5_1 = 0;
$33_1 = 0;
while (1) {
$3_1 = $38($1_1 + 96976 | 0);
if ($3_1) {
break block22
}
HEAP32[$23_1 >> 2] = 0;
HEAP32[$23_1 + 4 >> 2] = 0;
$2_1 = $23_1 + 8 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAP32[$1_1 + 115524 >> 2] = 1;
$19_1 = 4;
HEAP16[$1_1 + 115240 >> 1] = (HEAP32[$1_1 + 97776 >> 2] / 4 | 0) + 2034;
$6_1 = 0;
while (1) {
$3_1 = HEAPU8[$16_1 + $19_1 | 0];
if ($3_1) {
$17_1 = Math_imul($6_1 & 3, 266);
$22_1 = $19_1 >>> 1 & 2147483646;
$9_1 = $3_1 & 3;
$7_1 = $23_1 + (($19_1 & 3) << 2) | 0;
$2_1 = HEAP32[$7_1 >> 2];
$20_1 = 0;
if ($3_1 >>> 0 >= 4) {
$4_1 = $3_1 & 252;
$3_1 = $1_1 + 114176 + ($17_1 + ($2_1 << 1)) | 0;
while (1) {
$11_1 = $20_1 + $22_1 | 0;
HEAP16[$3_1 + 6 >> 1] = $11_1 + 1882;
HEAP16[$3_1 + 4 >> 1] = $11_1 + 1881;
HEAP16[$3_1 + 2 >> 1] = $11_1 + 1880;
HEAP16[$3_1 >> 1] = $11_1 + 1879;
$3_1 = $3_1 + 8 | 0;
$20_1 = $20_1 + 4 | 0;
if (($4_1 | 0) != ($20_1 | 0)) {
continue
}
break;
};
$2_1 = $2_1 + $20_1 | 0;
}
if ($9_1) {
$4_1 = $2_1 + $9_1 | 0;
$3_1 = ($20_1 + $22_1 | 0) + 1879 | 0;
$2_1 = $1_1 + 114176 + ($17_1 + ($2_1 << 1)) | 0;
while (1) {
HEAP16[$2_1 >> 1] = $3_1;
$3_1 = $3_1 + 1 | 0;
$2_1 = $2_1 + 2 | 0;
$9_1 = $9_1 - 1 | 0;
if ($9_1) {
continue
}
break;
};
$2_1 = $4_1;
}
HEAP32[$7_1 >> 2] = $2_1;
}
$6_1 = $6_1 + 1 | 0;
$19_1 = $19_1 + 1 | 0;
if (($19_1 | 0) != 56) {
continue
}
break;
};
$39(HEAP32[$1_1 + 96976 >> 2], $16_1, HEAP32[$1_1 + 97720 >> 2] + Math_imul(HEAP32[$1_1 + 97784 >> 2], 276) | 0, $21_1);
$4_1 = $10_1 + ($33_1 << 1) | 0;
$3_1 = HEAP32[$1_1 + 116860 >> 2];
$2_1 = HEAP32[$1_1 + 115508 >> 2];
HEAP16[$4_1 >> 1] = $3_1 + $2_1;
if (($2_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $1_1 + 114176 | 0, $2_1 << 1);
$5_1 = $2_1 + $5_1 | 0;
}
if (($3_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $21_1, $3_1 << 1);
$5_1 = $3_1 + $5_1 | 0;
}
$3_1 = HEAP32[$1_1 + 116864 >> 2];
$2_1 = HEAP32[$1_1 + 115512 >> 2];
HEAP16[$4_1 + 2 >> 1] = $3_1 + $2_1;
if (($2_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $8, $2_1 << 1);
$5_1 = $2_1 + $5_1 | 0;
}
if (($3_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $14_1, $3_1 << 1);
$5_1 = $3_1 + $5_1 | 0;
}
$3_1 = HEAP32[$1_1 + 116868 >> 2];
$2_1 = HEAP32[$1_1 + 115516 >> 2];
HEAP16[$4_1 + 4 >> 1] = $3_1 + $2_1;
if (($2_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $15_1, $2_1 << 1);
$5_1 = $2_1 + $5_1 | 0;
}
if (($3_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $31_1, $3_1 << 1);
$5_1 = $3_1 + $5_1 | 0;
}
$3_1 = HEAP32[$1_1 + 116872 >> 2];
$2_1 = HEAP32[$1_1 + 115520 >> 2];
HEAP16[$4_1 + 6 >> 1] = $3_1 + $2_1;
if (($2_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $30_1, $2_1 << 1);
$5_1 = $2_1 + $5_1 | 0;
}
if (($3_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $29_1, $3_1 << 1);
$5_1 = $3_1 + $5_1 | 0;
}
$3_1 = HEAP32[$1_1 + 116876 >> 2];
$2_1 = HEAP32[$1_1 + 115524 >> 2];
HEAP16[$4_1 + 8 >> 1] = $3_1 + $2_1;
if (($2_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $28_1, $2_1 << 1);
$5_1 = $2_1 + $5_1 | 0;
}
if (($3_1 | 0) > 0) {
$2(($1_1 + 116 | 0) + ($5_1 << 1) | 0, $27_1, $3_1 << 1);
$5_1 = $3_1 + $5_1 | 0;
}
$33_1 = $33_1 + 5 | 0;
$3_1 = $40($1_1 + 96976 | 0);
if (!$3_1) {
continue
}
break;
};
}
$4_1 = ($3_1 | 0) == 4;
if (!$4_1) {
if (($3_1 | 0) != 1) {
$2_1 = HEAP32[$1_1 + 97720 >> 2] + Math_imul(HEAP32[$1_1 + 97784 >> 2], 276) | 0;
$2_1 = ((((((HEAPU8[$2_1 + 233 | 0] + HEAPU8[$2_1 + 232 | 0] | 0) + HEAPU8[$2_1 + 234 | 0] | 0) + HEAPU8[$2_1 + 235 | 0] | 0) + HEAPU8[$2_1 + 236 | 0] | 0) + HEAPU8[$2_1 + 237 | 0] | 0) + HEAPU8[$2_1 + 238 | 0] | 0) + HEAPU8[$2_1 + 239 | 0] | 0;
} else {
$2_1 = 104
}
HEAP32[$1_1 + 96604 >> 2] = $2_1;
}
$7_1 = HEAP32[$1_1 + 96984 >> 2];
$14(HEAP32[$1_1 + 97720 >> 2]);
HEAP32[$7_1 + 16 >> 2] = HEAP32[$7_1 + 16 >> 2] - HEAP32[$1_1 + 97724 >> 2];
HEAP32[$1_1 + 97720 >> 2] = 0;
HEAP32[$1_1 + 97724 >> 2] = 0;
$14(HEAP32[$1_1 + 97728 >> 2]);
HEAP32[$7_1 + 16 >> 2] = HEAP32[$7_1 + 16 >> 2] - HEAP32[$1_1 + 97732 >> 2];
HEAP32[$1_1 + 97728 >> 2] = 0;
HEAP32[$1_1 + 97732 >> 2] = 0;
$14(HEAP32[$1_1 + 97736 >> 2]);
HEAP32[$18_1 >> 2] = 0;
HEAP32[$18_1 + 4 >> 2] = 0;
$2_1 = $18_1 + 8 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$3_1 = HEAP32[$1_1 + 97740 >> 2];
$2_1 = $18_1 + 16 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$2_1 = $18_1 + 24 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAP32[$13_1 >> 2] = 0;
HEAP32[$7_1 + 16 >> 2] = HEAP32[$7_1 + 16 >> 2] - $3_1;
$14(HEAP32[$1_1 + 97756 >> 2]);
HEAP32[$7_1 + 16 >> 2] = HEAP32[$7_1 + 16 >> 2] - HEAP32[$1_1 + 97760 >> 2];
HEAP32[$1_1 + 97756 >> 2] = 0;
HEAP32[$1_1 + 97760 >> 2] = 0;
$14(HEAP32[$1_1 + 97768 >> 2]);
HEAP32[$7_1 + 16 >> 2] = HEAP32[$7_1 + 16 >> 2] - HEAP32[$1_1 + 97772 >> 2];
$6_1 = 0;
if ($4_1) {
break block15
}
$34_1 = (HEAP32[$1_1 + 96604 >> 2] == 104) + $34_1 | 0;
if ($32_1 >>> 0 <= 8) {
$32_1 = $32_1 + 1 | 0;
if (($34_1 | 0) < ($25_1 | 0)) {
continue
}
}
break;
};
$9_1 = HEAPU8[$1_1 + 88 | 0];
}
$6_1 = $9_1 & 1 ? 0 : ($34_1 | 0) == ($25_1 | 0) ? 2 : 3;
}
global$0 = $1_1 + 116880 | 0;
return $6_1 | 0;
}

function $34($0, $1_1, $2_1, $3_1, $4_1) {
var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0;
$5_1 = global$0 - 23680 | 0;
global$0 = $5_1;
$8 = $5_1 + 80 | 0;
$7($8 + 8 | 0, 17192);
$7_1 = $5_1 + 48 | 0;
$6_1 = $7_1 + 8 | 0;
HEAP32[$6_1 >> 2] = 1500;
HEAP32[$6_1 + 4 >> 2] = 1;
$6_1 = $7_1 + 16 | 0;
HEAP32[$6_1 >> 2] = 3;
HEAP32[$6_1 + 4 >> 2] = 0;
$6_1 = $7_1 + 24 | 0;
HEAP32[$6_1 >> 2] = 0;
HEAP32[$6_1 + 4 >> 2] = 0;
$7_1 = $5_1 + 16 | 0;
$6_1 = $7_1 + 8 | 0;
HEAP32[$6_1 >> 2] = 1500;
HEAP32[$6_1 + 4 >> 2] = 1;
$6_1 = $7_1 + 16 | 0;
HEAP32[$6_1 >> 2] = 3;
HEAP32[$6_1 + 4 >> 2] = 0;
$6_1 = $7_1 + 24 | 0;
HEAP32[$6_1 >> 2] = 0;
HEAP32[$6_1 + 4 >> 2] = 0;
HEAP32[$5_1 + 52 >> 2] = $2_1;
HEAP32[$5_1 + 48 >> 2] = 0;
HEAP32[$5_1 + 88 >> 2] = $3_1;
HEAP32[$5_1 + 84 >> 2] = $1_1;
HEAP32[$5_1 + 80 >> 2] = $0;
$1_1 = HEAP32[$5_1 + 52 >> 2];
HEAP32[$5_1 + 16 >> 2] = HEAP32[$5_1 + 48 >> 2];
HEAP32[$5_1 + 20 >> 2] = $1_1;
block : {
if ($37($8, $7_1)) {
break block
}
if ($38($8)) {
break block
}
$7_1 = HEAP32[$5_1 + 840 >> 2] - 8 | 0;
$2_1 = HEAP32[$5_1 + 824 >> 2] + Math_imul(HEAP32[$5_1 + 888 >> 2], 276) | 0;
$1_1 = HEAPU8[$2_1 + 252 | 0] | HEAPU8[$2_1 + 253 | 0] << 8 | (HEAPU8[$2_1 + 254 | 0] << 16 | HEAPU8[$2_1 + 255 | 0] << 24);
$6_1 = HEAPU8[$2_1 + 256 | 0] | HEAPU8[$2_1 + 257 | 0] << 8 | (HEAPU8[$2_1 + 258 | 0] << 16 | HEAPU8[$2_1 + 259 | 0] << 24);
$2_1 = $5_1 + 17536 | 0;
$3_1 = 2;
block2 : {
while (1) {
block1 : {
HEAP8[$2_1 + 2 | 0] = $6_1 >>> 16;
HEAP16[$2_1 >> 1] = $6_1;
if (!$1_1) {
break block1
}
$1_1 = $7_1 + ($1_1 << 3) | 0;
$6_1 = HEAP32[$1_1 >> 2];
$1_1 = HEAP32[$1_1 + 4 >> 2];
HEAP8[$2_1 + 5 | 0] = $1_1 >>> 16;
$8 = $2_1 + 3 | 0;
HEAP8[$8 | 0] = $1_1;
HEAP8[$8 + 1 | 0] = $1_1 >>> 8;
if (!$6_1) {
break block2
}
$2_1 = $2_1 + 6 | 0;
$6_1 = $7_1 + ($6_1 << 3) | 0;
$1_1 = HEAP32[$6_1 >> 2];
$6_1 = HEAP32[$6_1 + 4 >> 2];
$3_1 = $3_1 + 2 | 0;
if (($3_1 | 0) != 2050) {
continue
}
break block;
}
break;
};
$3_1 = $3_1 - 1 | 0;
}
$2($5_1 + 17284 | 0, $0 + 77 | 0, 252);
HEAP32[$4_1 >> 2] = 0;
$2_1 = Math_imul($3_1, 3);
while (1) {
$3_1 = $5_1 + 12 | 0;
$2_1 = $2_1 - 3 | 0;
$1_1 = $2_1 + ($5_1 + 17536 | 0) | 0;
HEAP8[$3_1 + 2 | 0] = HEAPU8[$1_1 + 2 | 0];
HEAP16[$5_1 + 12 >> 1] = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8;
$77($0, $5_1 + 17284 | 0, $3_1, $4_1);
if ($2_1) {
continue
}
break;
};
$0 = HEAP32[$4_1 >> 2];
if (($0 | 0) > 1943) {
break block
}
$9_1 = 1;
HEAP32[$4_1 >> 2] = $0 + 1;
$0 = Math_imul($0, 3) + $4_1 | 0;
HEAP8[$0 + 6 | 0] = 1;
$0 = $0 + 4 | 0;
HEAP8[$0 | 0] = 12;
HEAP8[$0 + 1 | 0] = 10;
}
$0 = HEAP32[$5_1 + 88 >> 2];
$14(HEAP32[$5_1 + 824 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 828 >> 2];
$14(HEAP32[$5_1 + 832 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 836 >> 2];
$14(HEAP32[$5_1 + 840 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 844 >> 2];
$14(HEAP32[$5_1 + 860 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 864 >> 2];
$14(HEAP32[$5_1 + 872 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$5_1 + 876 >> 2];
global$0 = $5_1 + 23680 | 0;
return $9_1;
}

function $35($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
$2_1 = HEAPU8[$1_1 + 1 | 0];
if (($2_1 | 0) == 11) {
$1_1 = HEAPU8[$1_1 | 0];
block2 : {
if (($1_1 | 0) != 10) {
$2_1 = $0 + $1_1 | 0;
$3_1 = HEAPU8[$2_1 + 83 | 0] - 1 | 0;
HEAP8[$2_1 + 83 | 0] = $3_1;
$1_1 = (($1_1 << 4) + $0 | 0) + ($3_1 & 255) | 0;
$3_1 = $1_1 + 93 | 0;
$1_1 = HEAPU8[$1_1 + 93 | 0];
break block2;
}
$1_1 = HEAPU8[$0 + 9 | 0] - 1 | 0;
HEAP8[$0 + 9 | 0] = $1_1;
$2_1 = HEAPU8[$0 + 10 | 0] - 1 | 0;
HEAP8[$0 + 10 | 0] = $2_1;
$5_1 = $0 + 11 | 0;
$6_1 = $1_1 & 255;
$3_1 = $5_1 + $6_1 | 0;
$1_1 = HEAPU8[$3_1 | 0];
$7_1 = $3_1;
$4_1 = $3_1 + 1 | 0;
$3_1 = $2_1 & 255;
$3($7_1, $4_1, $3_1 - $6_1 | 0);
$3_1 = $3_1 + $5_1 | 0;
}
HEAP8[$3_1 | 0] = 0;
$0 = ($1_1 << 1 & 6) + $0 | 0;
$0 = ($0 + 253 | 0) + ((HEAPU8[$0 + 253 | 0] + 1 | 0) != (($1_1 & 252) >>> 2 | 0)) | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
return;
}
$3_1 = HEAPU8[$1_1 + 2 | 0];
$4_1 = $0 + 83 | 0;
$6_1 = $4_1 + $2_1 | 0;
$5_1 = $3_1 + HEAPU8[$6_1 | 0] | 0;
HEAP8[$6_1 | 0] = $5_1;
if ($3_1) {
$6_1 = $0 + 11 | 0;
$7_1 = $4_1;
$4_1 = HEAPU8[$1_1 | 0];
$8 = $7_1 + $4_1 | 0;
$1_1 = ((($5_1 & 255) + ($2_1 << 4) | 0) + $0 | 0) + 92 | 0;
$11_1 = ($4_1 | 0) == 10;
$4_1 = ($0 + 93 | 0) + ($4_1 << 4) | 0;
while (1) {
block5 : {
if (!$11_1) {
$2_1 = HEAPU8[$8 | 0] - 1 | 0;
HEAP8[$8 | 0] = $2_1;
$2_1 = ($2_1 & 255) + $4_1 | 0;
$5_1 = HEAPU8[$2_1 | 0];
break block5;
}
$2_1 = HEAPU8[$0 + 9 | 0] - 1 | 0;
HEAP8[$0 + 9 | 0] = $2_1;
$9_1 = HEAPU8[$0 + 10 | 0] - 1 | 0;
HEAP8[$0 + 10 | 0] = $9_1;
$10_1 = $2_1 & 255;
$2_1 = $6_1 + $10_1 | 0;
$5_1 = HEAPU8[$2_1 | 0];
$7_1 = $2_1;
$12_1 = $2_1 + 1 | 0;
$2_1 = $9_1 & 255;
$3($7_1, $12_1, $2_1 - $10_1 | 0);
$2_1 = $2_1 + $6_1 | 0;
}
HEAP8[$2_1 | 0] = 0;
HEAP8[$1_1 | 0] = $5_1;
$1_1 = $1_1 - 1 | 0;
$3_1 = $3_1 - 1 | 0;
if ($3_1) {
continue
}
break;
};
}
}

function $36($0, $1_1, $2_1, $3_1, $4_1, $5_1) {
var $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0.0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$7_1 = global$0 - 31600 | 0;
global$0 = $7_1;
HEAP32[$5_1 >> 2] = 0;
block2 : {
block : {
if (HEAPU8[$0 + 327 | 0]) {
break block
}
if (HEAPU8[$0 + 328 | 0]) {
break block
}
$6_1 = $0 + 77 | 0;
$12_1 = $0 + 78 | 0;
$9_1 = $0 + 317 | 0;
while (1) {
$14_1 = HEAPU8[$9_1 + $15_1 | 0];
if ($14_1 >>> 0 >= 2) {
$10_1 = $14_1 - 1 | 0;
$11_1 = HEAPU8[$6_1 + ($15_1 << 4) | 0];
$8 = $12_1;
while (1) {
$14_1 = $11_1 & 252;
$11_1 = HEAPU8[$8 | 0];
if ($11_1 >>> 2 >>> 0 > $14_1 >>> 2 >>> 0) {
break block
}
$8 = $8 + 1 | 0;
$10_1 = $10_1 - 1 | 0;
if ($10_1) {
continue
}
break;
};
}
$12_1 = $12_1 + 16 | 0;
$18_1 = 1;
$15_1 = $15_1 + 1 | 0;
if (($15_1 | 0) != 10) {
continue
}
break;
};
break block2;
}
$7($7_1 + 1736 | 0, 17192);
HEAP32[$7_1 + 1736 >> 2] = $4_1;
HEAP32[$7_1 + 1732 >> 2] = $1_1;
HEAP32[$7_1 + 1728 >> 2] = $0;
$17_1 = !HEAPU8[$0 + 4 | 0] & HEAPU8[$0 + 328 | 0] < 21;
$1_1 = $7_1 + 18928 | 0;
$35_1 = $1_1 + 232 | 0;
$29_1 = $1_1 + 252 | 0;
$0 = $7_1 + 25080 | 0;
$37_1 = $0 + 252 | 0;
$38_1 = $0 + 232 | 0;
$30_1 = $1_1 + 160 | 0;
$39_1 = $0 + 160 | 0;
$40_1 = $1_1 + 240 | 0;
$22_1 = $7_1 + 25416 | 0;
$25_1 = $7_1 + 2472 | 0;
$1_1 = 0;
block45 : {
block6 : {
while (1) {
$6_1 = HEAP32[$4_1 + 52 >> 2] + 1 | 0;
HEAP32[$4_1 + 52 >> 2] = $6_1;
$0 = HEAPU8[$4_1 + 48 | 0];
block5 : {
if (($6_1 | 0) != 32) {
if (!($0 & 1)) {
break block5
}
$18_1 = 0;
break block6;
}
$18_1 = 0;
if ($0 & 1) {
break block6
}
HEAP32[$4_1 + 52 >> 2] = 0;
$27_1 = +fimport$0();
HEAPF64[$4_1 + 56 >> 3] = $27_1;
$0 = HEAPF64[$4_1 + 32 >> 3] <= $27_1;
HEAP8[$4_1 + 48 | 0] = $0;
block7 : {
if (!(HEAPF64[$4_1 + 64 >> 3] <= $27_1)) {
break block7
}
$6_1 = HEAP32[$4_1 + 40 >> 2];
if (!$6_1) {
break block7
}
HEAPF64[$4_1 + 64 >> 3] = $27_1 + .1;
$0 = FUNCTION_TABLE[$6_1 | 0](HEAP32[$4_1 + 44 >> 2]) | HEAPU8[$4_1 + 48 | 0];
HEAP8[$4_1 + 48 | 0] = $0;
if (!($0 & 1)) {
break block5
}
break block6;
}
if ($0) {
break block6
}
}
$18_1 = 0;
$0 = HEAP32[$4_1 + 4 >> 2];
$12_1 = $0;
$14_1 = HEAP32[$4_1 >> 2];
if (($0 & $14_1) == -1) {
break block6
}
$8 = HEAP32[$4_1 + 12 >> 2];
$0 = $8;
$10_1 = HEAP32[$4_1 + 8 >> 2];
if (($12_1 | 0) == ($0 | 0) & $14_1 >>> 0 >= $10_1 >>> 0 | $0 >>> 0 < $12_1 >>> 0) {
break block6
}
block9 : {
if (!($1_1 | $19_1)) {
$9_1 = 4e3;
$6_1 = 0;
break block9;
}
$6_1 = __wasm_i64_udiv($14_1, $12_1, 5, 0);
$0 = i64toi32_i32$HIGH_BITS;
$9_1 = $6_1 + 16e3 | 0;
$6_1 = $9_1 >>> 0 < 16e3 ? $0 + 1 | 0 : $0;
}
$15_1 = $7_1 + 18936 | 0;
$11_1 = $15_1;
$0 = $10_1 - $14_1 | 0;
$13_1 = $0;
$10_1 = $8 - (($10_1 >>> 0 < $14_1 >>> 0) + $12_1 | 0) | 0;
$0 = ($10_1 | 0) == ($6_1 | 0) & $0 >>> 0 > $9_1 >>> 0 | $6_1 >>> 0 < $10_1 >>> 0;
$9_1 = $0 ? $9_1 : $13_1;
$6_1 = $0 ? $6_1 : $10_1;
$10_1 = HEAPU8[HEAP32[$7_1 + 1728 >> 2] + 328 | 0] + 8 | 0;
$0 = $10_1 >>> 0 < 8;
$6_1 = __wasm_i64_udiv($9_1, $6_1, $10_1, $0);
$0 = i64toi32_i32$HIGH_BITS;
$9_1 = $6_1 + 1 | 0;
$0 = $9_1 ? $0 : $0 + 1 | 0;
$8 = $9_1 << 3;
$6_1 = HEAPU32[HEAP32[$7_1 + 1736 >> 2] + 24 >> 2] / 1104 | 0;
$10_1 = $0;
HEAP32[$11_1 >> 2] = !($0 << 3 | $9_1 >>> 29) & $6_1 >>> 0 > $8 >>> 0 ? $8 : $6_1;
$13_1 = $7_1 + 1696 | 0;
$0 = $13_1 + 16 | 0;
HEAP32[$0 >> 2] = 4;
HEAP32[$0 + 4 >> 2] = 3;
$8 = $7_1 + 18928 | 0;
$24_1 = $8 + 16 | 0;
$0 = $24_1;
HEAP32[$0 >> 2] = 4;
HEAP32[$0 + 4 >> 2] = 3;
$23_1 = $8 + 24 | 0;
$11_1 = $23_1;
$8 = !$1_1 & $19_1 >>> 0 > 1 | ($1_1 | 0) != 0;
$0 = $8 ? $19_1 : 0;
HEAP32[$11_1 >> 2] = $0;
$8 = $8 ? $1_1 : 0;
HEAP32[$11_1 + 4 >> 2] = $8;
$11_1 = $13_1 + 24 | 0;
HEAP32[$11_1 >> 2] = $0;
HEAP32[$11_1 + 4 >> 2] = $8;
$0 = !$10_1 & $6_1 >>> 0 > $9_1 >>> 0 ? $9_1 : $6_1;
HEAP32[$7_1 + 18932 >> 2] = $0;
HEAP32[$7_1 + 18928 >> 2] = 1;
HEAP32[$7_1 + 18940 >> 2] = (($0 >>> 0) / 15 | 0) + 1;
$6_1 = HEAP32[$15_1 + 4 >> 2];
$0 = $13_1 + 8 | 0;
HEAP32[$0 >> 2] = HEAP32[$15_1 >> 2];
HEAP32[$0 + 4 >> 2] = $6_1;
$0 = HEAP32[$7_1 + 18932 >> 2];
HEAP32[$7_1 + 1696 >> 2] = HEAP32[$7_1 + 18928 >> 2];
HEAP32[$7_1 + 1700 >> 2] = $0;
$10_1 = $37($7_1 + 1728 | 0, $13_1);
block10 : {
if ($10_1) {
break block10
}
while (1) {
$0 = $7_1 + 1728 | 0;
$10_1 = $38($0);
if ($10_1) {
break block10
}
$10_1 = $40($0);
if (!$10_1) {
continue
}
break;
};
}
block14 : {
block11 : {
if (($10_1 | 0) != 1) {
break block11
}
$20_1 = HEAP32[$7_1 + 2488 >> 2] - 8 | 0;
$0 = HEAP32[$7_1 + 2472 >> 2] + Math_imul(HEAP32[$7_1 + 2536 >> 2], 276) | 0;
$9_1 = HEAPU8[$0 + 252 | 0] | HEAPU8[$0 + 253 | 0] << 8 | (HEAPU8[$0 + 254 | 0] << 16 | HEAPU8[$0 + 255 | 0] << 24);
$6_1 = HEAPU8[$0 + 256 | 0] | HEAPU8[$0 + 257 | 0] << 8 | (HEAPU8[$0 + 258 | 0] << 16 | HEAPU8[$0 + 259 | 0] << 24);
$13_1 = HEAP32[$7_1 + 1728 >> 2];
$11_1 = 2;
$8 = $7_1 + 18928 | 0;
block13 : {
while (1) {
block12 : {
HEAP8[$8 + 2 | 0] = $6_1 >>> 16;
HEAP16[$8 >> 1] = $6_1;
if (!$9_1) {
break block12
}
$6_1 = $20_1 + ($9_1 << 3) | 0;
$0 = HEAP32[$6_1 >> 2];
$6_1 = HEAP32[$6_1 + 4 >> 2];
HEAP8[$8 + 5 | 0] = $6_1 >>> 16;
$9_1 = $8 + 3 | 0;
HEAP8[$9_1 | 0] = $6_1;
HEAP8[$9_1 + 1 | 0] = $6_1 >>> 8;
if (!$0) {
break block13
}
$8 = $8 + 6 | 0;
$0 = $20_1 + ($0 << 3) | 0;
$9_1 = HEAP32[$0 >> 2];
$6_1 = HEAP32[$0 + 4 >> 2];
$11_1 = $11_1 + 2 | 0;
if (($11_1 | 0) != 2050) {
continue
}
break block11;
}
break;
};
$11_1 = $11_1 - 1 | 0;
}
$2($7_1 + 25456 | 0, $13_1 + 77 | 0, 252);
HEAP32[$5_1 >> 2] = 0;
$8 = Math_imul($11_1, 3);
while (1) {
$9_1 = $7_1 + 1692 | 0;
$8 = $8 - 3 | 0;
$0 = $8 + ($7_1 + 18928 | 0) | 0;
HEAP8[$9_1 + 2 | 0] = HEAPU8[$0 + 2 | 0];
HEAP16[$7_1 + 1692 >> 1] = HEAPU8[$0 | 0] | HEAPU8[$0 + 1 | 0] << 8;
$77($13_1, $7_1 + 25456 | 0, $9_1, $5_1);
if ($8) {
continue
}
break;
};
if (HEAP32[$5_1 >> 2] < 1944) {
break block14
}
}
$9_1 = HEAP32[$4_1 >> 2];
$6_1 = HEAP32[$4_1 + 4 >> 2];
if (($14_1 | 0) == ($9_1 | 0) & ($12_1 | 0) == ($6_1 | 0)) {
break block6
}
$0 = $6_1 >>> 4 | 0;
$6_1 = ($6_1 & 15) << 28 | $9_1 >>> 4;
$12_1 = ($10_1 | 0) == 3;
$9_1 = $12_1;
$6_1 = $9_1 ? -1 : $6_1;
$14_1 = __wasm_i64_mul($26_1, $41_1, 3, 0);
$20_1 = $9_1 ? 0 : $0;
$9_1 = $20_1;
$10_1 = i64toi32_i32$HIGH_BITS;
$0 = $6_1;
if (!(($9_1 | 0) == ($10_1 | 0) & $14_1 >>> 0 >= $0 >>> 0 | $9_1 >>> 0 < $10_1 >>> 0)) {
HEAP32[$15_1 >> 2] = $0;
HEAP32[$24_1 >> 2] = 1;
HEAP32[$24_1 + 4 >> 2] = 0;
HEAP32[$23_1 >> 2] = 0;
HEAP32[$23_1 + 4 >> 2] = 0;
$8 = $7_1 + 1656 | 0;
$6_1 = $8 + 16 | 0;
HEAP32[$6_1 >> 2] = 1;
HEAP32[$6_1 + 4 >> 2] = 0;
$6_1 = $8 + 24 | 0;
HEAP32[$6_1 >> 2] = 0;
HEAP32[$6_1 + 4 >> 2] = 0;
HEAP32[$7_1 + 18940 >> 2] = -1;
$9_1 = HEAP32[$15_1 + 4 >> 2];
$6_1 = $8 + 8 | 0;
HEAP32[$6_1 >> 2] = HEAP32[$15_1 >> 2];
HEAP32[$6_1 + 4 >> 2] = $9_1;
HEAP32[$7_1 + 18928 >> 2] = 2;
HEAP32[$7_1 + 18932 >> 2] = $0;
$6_1 = HEAP32[$7_1 + 18932 >> 2];
HEAP32[$7_1 + 1656 >> 2] = HEAP32[$7_1 + 18928 >> 2];
HEAP32[$7_1 + 1660 >> 2] = $6_1;
$10_1 = $37($7_1 + 1728 | 0, $8);
block16 : {
if ($10_1) {
break block16
}
while (1) {
$9_1 = $7_1 + 1728 | 0;
$10_1 = $38($9_1);
if ($10_1) {
break block16
}
$10_1 = $40($9_1);
if (!$10_1) {
continue
}
break;
};
}
$18_1 = 2;
block18 : {
block17 : {
switch ($10_1 - 1 | 0) {
case 0:
break block17;
case 2:
break block6;
default:
break block18;
};
}
$14_1 = HEAP32[$7_1 + 2488 >> 2] - 8 | 0;
$6_1 = HEAP32[$7_1 + 2472 >> 2] + Math_imul(HEAP32[$7_1 + 2536 >> 2], 276) | 0;
$9_1 = HEAPU8[$6_1 + 252 | 0] | HEAPU8[$6_1 + 253 | 0] << 8 | (HEAPU8[$6_1 + 254 | 0] << 16 | HEAPU8[$6_1 + 255 | 0] << 24);
$6_1 = HEAPU8[$6_1 + 256 | 0] | HEAPU8[$6_1 + 257 | 0] << 8 | (HEAPU8[$6_1 + 258 | 0] << 16 | HEAPU8[$6_1 + 259 | 0] << 24);
$13_1 = HEAP32[$7_1 + 1728 >> 2];
$11_1 = 2;
$8 = $7_1 + 18928 | 0;
block20 : {
while (1) {
block19 : {
HEAP8[$8 + 2 | 0] = $6_1 >>> 16;
HEAP16[$8 >> 1] = $6_1;
if (!$9_1) {
break block19
}
$9_1 = $14_1 + ($9_1 << 3) | 0;
$6_1 = HEAP32[$9_1 >> 2];
$9_1 = HEAP32[$9_1 + 4 >> 2];
HEAP8[$8 + 5 | 0] = $9_1 >>> 16;
$26_1 = $8 + 3 | 0;
HEAP8[$26_1 | 0] = $9_1;
HEAP8[$26_1 + 1 | 0] = $9_1 >>> 8;
if (!$6_1) {
break block20
}
$8 = $8 + 6 | 0;
$6_1 = $14_1 + ($6_1 << 3) | 0;
$9_1 = HEAP32[$6_1 >> 2];
$6_1 = HEAP32[$6_1 + 4 >> 2];
$11_1 = $11_1 + 2 | 0;
if (($11_1 | 0) != 2050) {
continue
}
break block18;
}
break;
};
$11_1 = $11_1 - 1 | 0;
}
$2($7_1 + 25456 | 0, $13_1 + 77 | 0, 252);
HEAP32[$5_1 >> 2] = 0;
$8 = Math_imul($11_1, 3);
while (1) {
$9_1 = $7_1 + 1652 | 0;
$8 = $8 - 3 | 0;
$6_1 = $8 + ($7_1 + 18928 | 0) | 0;
HEAP8[$9_1 + 2 | 0] = HEAPU8[$6_1 + 2 | 0];
HEAP16[$7_1 + 1652 >> 1] = HEAPU8[$6_1 | 0] | HEAPU8[$6_1 + 1 | 0] << 8;
$77($13_1, $7_1 + 25456 | 0, $9_1, $5_1);
if ($8) {
continue
}
break;
};
if (HEAP32[$5_1 >> 2] < 1944) {
break block14
}
}
$9_1 = $0;
$0 = ($10_1 | 0) == 4;
$26_1 = $0 ? -1 : $9_1;
$41_1 = $0 ? 0 : $20_1;
}
$18_1 = 0;
if ($12_1) {
break block6
}
if (!$17_1) {
$17_1 = 0;
$19_1 = $19_1 + 1 | 0;
$1_1 = $19_1 ? $1_1 : $1_1 + 1 | 0;
continue;
}
$6_1 = HEAP32[$4_1 + 4 >> 2];
if (!(($16_1 | 0) == ($6_1 | 0) & $21_1 >>> 0 < HEAPU32[$4_1 >> 2] | $6_1 >>> 0 > $16_1 >>> 0)) {
$17_1 = 1;
$0 = $1_1;
$19_1 = $19_1 + 1 | 0;
$1_1 = $19_1 ? $0 : $0 + 1 | 0;
continue;
}
$0 = HEAP32[$7_1 + 1736 >> 2];
$14(HEAP32[$7_1 + 2472 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2476 >> 2];
HEAP32[$7_1 + 2472 >> 2] = 0;
HEAP32[$7_1 + 2476 >> 2] = 0;
$14(HEAP32[$7_1 + 2480 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2484 >> 2];
HEAP32[$7_1 + 2480 >> 2] = 0;
HEAP32[$7_1 + 2484 >> 2] = 0;
$14(HEAP32[$7_1 + 2488 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2492 >> 2];
$0 = $25_1 + 8 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$25_1 >> 2] = 0;
HEAP32[$25_1 + 4 >> 2] = 0;
HEAP32[$25_1 + 32 >> 2] = 0;
$0 = $25_1 + 24 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $25_1 + 16 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = HEAP32[$7_1 + 1736 >> 2];
$14(HEAP32[$7_1 + 2508 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2512 >> 2];
HEAP32[$7_1 + 2508 >> 2] = 0;
HEAP32[$7_1 + 2512 >> 2] = 0;
$0 = HEAP32[$7_1 + 1736 >> 2];
$14(HEAP32[$7_1 + 2520 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2524 >> 2];
HEAP32[$7_1 + 2520 >> 2] = 0;
HEAP32[$7_1 + 2524 >> 2] = 0;
$0 = HEAP32[$4_1 >> 2];
$6_1 = HEAP32[$4_1 + 4 >> 2];
$21_1 = HEAP32[$7_1 + 1728 >> 2];
HEAP32[$22_1 >> 2] = 0;
HEAP32[$22_1 + 4 >> 2] = 0;
$31_1 = $22_1 + 8 | 0;
$9_1 = $31_1;
HEAP32[$9_1 >> 2] = 0;
HEAP32[$9_1 + 4 >> 2] = 0;
$32_1 = $22_1 + 16 | 0;
$9_1 = $32_1;
HEAP32[$9_1 >> 2] = 0;
HEAP32[$9_1 + 4 >> 2] = 0;
$33_1 = $22_1 + 24 | 0;
$9_1 = $33_1;
HEAP32[$9_1 >> 2] = 0;
HEAP32[$9_1 + 4 >> 2] = 0;
$36_1 = $22_1 + 32 | 0;
HEAP32[$36_1 >> 2] = 0;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = __wasm_i64_mul($0, $6_1, 3, 0)), HEAP32[wasm2js_i32$0 + 25408 >> 2] = wasm2js_i32$1;
HEAP32[$7_1 + 25412 >> 2] = i64toi32_i32$HIGH_BITS;
HEAP32[$7_1 + 25404 >> 2] = $4_1;
HEAP32[$7_1 + 25400 >> 2] = $21_1;
HEAP32[$7_1 + 25452 >> 2] = 2;
$16_1 = $7_1 + 25456 | 0;
$74($16_1, $21_1, $21_1 + 77 | 0);
$0 = $7_1 + 1328 | 0;
$2($0, $16_1, 320);
$76($7_1 + 25400 | 0, $0);
$24_1 = HEAPU8[$21_1 + 328 | 0];
$8 = HEAP32[$7_1 + 25452 >> 2];
while (1) {
$10_1 = HEAP32[$7_1 + 25440 >> 2];
block23 : {
if (!$10_1) {
break block23
}
if (($8 | 0) != 2) {
break block23
}
$23_1 = 0;
while (1) {
$74($7_1 + 25080 | 0, $21_1, HEAP32[$7_1 + 25416 >> 2] + Math_imul($23_1, 276) | 0);
$6_1 = HEAP32[$7_1 + 25396 >> 2];
$14_1 = $6_1;
$16_1 = HEAP32[$7_1 + 25392 >> 2];
$17_1 = ($6_1 & 15) << 28 | $16_1 >>> 4;
$10_1 = $6_1 >>> 4 | 0;
$13_1 = -1;
$28_1 = HEAPU8[$7_1 + 25330 | 0];
$34_1 = ($28_1 + $39_1 | 0) - 1 | 0;
$20_1 = HEAP32[$7_1 + 25400 >> 2];
$8 = 0;
while (1) {
block26 : {
block27 : {
block30 : {
block25 : {
$12_1 = ($8 | 0) != 10;
if (!$12_1) {
if ($28_1) {
break block25
}
break block26;
}
$9_1 = $7_1 + 25080 | 0;
$0 = HEAPU8[($9_1 + $8 | 0) + 240 | 0];
if (!$0) {
break block27
}
$11_1 = HEAPU8[($0 + $13_1 | 0) + $9_1 | 0];
if (!$11_1) {
break block27
}
$15_1 = HEAPU8[$20_1 + 4 | 0];
block29 : {
if (($15_1 | 0) == 1) {
$6_1 = $11_1 & 31;
if (($11_1 & 63) >>> 0 >= 32) {
$0 = 16 << $6_1;
$9_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 16 >>> 32 - $6_1;
$9_1 = 16 << $6_1;
}
break block29;
}
$0 = ($11_1 >>> 2 | 0) + 1 | 0;
$0 = $0 << 2;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 15 << $6_1;
$9_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 15 >>> 32 - $6_1;
$9_1 = 15 << $6_1;
}
}
$6_1 = __wasm_ctz_i64($9_1, $0);
$6_1 = $6_1 + 252 | 0;
$9_1 = $16_1;
$6_1 = $6_1 & 255;
$0 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$0 = $14_1 >>> $0 | 0
} else {
$0 = ((1 << $0) - 1 & $14_1) << 32 - $0 | $9_1 >>> $0
}
if (!($0 & 1)) {
break block27
}
$9_1 = $7_1 + 18928 | 0;
$2($9_1, $7_1 + 25080 | 0, 320);
$0 = $8 + $40_1 | 0;
$18_1 = HEAPU8[$0 | 0] - 1 | 0;
HEAP8[$0 | 0] = $18_1;
$0 = ($9_1 + $13_1 | 0) + 1 | 0;
break block30;
}
$11_1 = HEAPU8[$34_1 | 0];
if (!$11_1) {
break block26
}
$2($7_1 + 18928 | 0, $7_1 + 25080 | 0, 320);
$18_1 = HEAPU8[$7_1 + 19178 | 0] - 1 | 0;
HEAP8[$7_1 + 19178 | 0] = $18_1;
$15_1 = HEAPU8[$20_1 + 4 | 0];
$0 = $30_1;
}
$0 = $0 + ($18_1 & 255) | 0;
$6_1 = $29_1 + HEAPU8[$0 | 0] | 0;
HEAP8[$6_1 | 0] = HEAPU8[$6_1 | 0] + 1;
HEAP8[$0 | 0] = 0;
block36 : {
block37 : {
block33 : {
block32 : {
if (!$12_1) {
if ($15_1 & 1) {
break block32
}
break block33;
}
$12_1 = $15_1 & 1;
block35 : {
if ($12_1) {
$6_1 = $11_1 & 31;
if (($11_1 & 63) >>> 0 >= 32) {
$0 = 16 << $6_1;
$9_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 16 >>> 32 - $6_1;
$9_1 = 16 << $6_1;
}
break block35;
}
$0 = ($11_1 >>> 2 | 0) + 1 | 0;
$0 = $0 << 2;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 15 << $6_1;
$9_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 15 >>> 32 - $6_1;
$9_1 = 15 << $6_1;
}
}
$6_1 = __wasm_ctz_i64($9_1, $0);
$6_1 = $6_1 + 252 | 0;
$9_1 = $16_1;
$6_1 = $6_1 & 255;
$0 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$0 = $14_1 >>> $0 | 0
} else {
$0 = ((1 << $0) - 1 & $14_1) << 32 - $0 | $9_1 >>> $0
}
if (!($0 & 1)) {
break block36
}
if (!$12_1) {
break block33
}
}
$6_1 = $11_1 & 31;
if (($11_1 & 63) >>> 0 >= 32) {
$0 = 16 << $6_1;
$9_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 16 >>> 32 - $6_1;
$9_1 = 16 << $6_1;
}
break block37;
}
$0 = ($11_1 >>> 2 | 0) + 1 | 0;
$0 = $0 << 2;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 15 << $6_1;
$9_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 15 >>> 32 - $6_1;
$9_1 = 15 << $6_1;
}
}
$6_1 = $0;
$6_1 = __wasm_ctz_i64($9_1, $6_1);
$6_1 = $6_1 + 252 | 0;
$9_1 = $17_1;
$6_1 = $6_1 & 255;
$0 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$0 = $10_1 >>> $0 | 0
} else {
$0 = ((1 << $0) - 1 & $10_1) << 32 - $0 | $9_1 >>> $0
}
if (!($0 & 1)) {
break block36
}
$0 = $7_1 + 1008 | 0;
$2($0, $7_1 + 18928 | 0, 320);
$76($7_1 + 25400 | 0, $0);
}
$0 = $11_1 >>> 2 | 0;
$6_1 = $11_1 << 1 & 6;
$9_1 = $6_1 + $38_1 | 0;
if (($0 | 0) != (HEAPU8[$9_1 | 0] + 1 | 0) & ($0 | 0) != (HEAPU8[$9_1 + 1 | 0] + 1 | 0)) {
break block27
}
$9_1 = $11_1 + $29_1 | 0;
HEAP8[$9_1 | 0] = HEAPU8[$9_1 | 0] - 1;
$6_1 = $6_1 + $35_1 | 0;
$0 = (($0 | 0) != (HEAPU8[$6_1 | 0] + 1 | 0)) + $6_1 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $7_1 + 688 | 0;
$2($0, $7_1 + 18928 | 0, 320);
$76($7_1 + 25400 | 0, $0);
}
$13_1 = $13_1 + 16 | 0;
$8 = $8 + 1 | 0;
if (($8 | 0) != 11) {
continue
}
}
break;
};
$6_1 = HEAPU8[$7_1 + 25317 | 0];
$6_1 = ($6_1 << 2) + 4 | 0;
$0 = $6_1 & 252;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 4 << $6_1;
$13_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 4 >>> 32 - $6_1;
$13_1 = 4 << $6_1;
}
$9_1 = $0;
$6_1 = HEAPU8[$7_1 + 25316 | 0];
$6_1 = ($6_1 << 2) + 4 | 0;
$0 = $6_1 & 252;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 4 << $6_1;
$17_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 4 >>> 32 - $6_1;
$17_1 = 4 << $6_1;
}
$10_1 = $0;
$6_1 = HEAPU8[$7_1 + 25315 | 0];
$6_1 = ($6_1 << 2) + 4 | 0;
$0 = $6_1 & 252;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 2 << $6_1;
$15_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 2 >>> 32 - $6_1;
$15_1 = 2 << $6_1;
}
$8 = $0;
$6_1 = HEAPU8[$7_1 + 25314 | 0];
$6_1 = ($6_1 << 2) + 4 | 0;
$0 = $6_1 & 252;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 2 << $6_1;
$18_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 2 >>> 32 - $6_1;
$18_1 = 2 << $6_1;
}
$12_1 = $0;
$6_1 = HEAPU8[$7_1 + 25312 | 0];
$6_1 = ($6_1 << 2) + 4 | 0;
$0 = $6_1 & 252;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 1 << $6_1;
$11_1 = 0;
} else {
$11_1 = 1 << $6_1;
$0 = $11_1 - 1 & 1 >>> 32 - $6_1;
}
$28_1 = $11_1;
$11_1 = $0;
$6_1 = HEAPU8[$7_1 + 25313 | 0];
$6_1 = ($6_1 << 2) + 4 | 0;
$0 = $6_1 & 252;
$6_1 = $0 & 31;
$34_1 = $17_1;
if (($0 & 63) >>> 0 >= 32) {
$0 = 1 << $6_1;
$17_1 = 0;
} else {
$17_1 = 1 << $6_1;
$0 = $17_1 - 1 & 1 >>> 32 - $6_1;
}
$13_1 = $34_1 | ($17_1 | $28_1 | $18_1 | $15_1) | $13_1;
$9_1 = $0 | $11_1 | $12_1 | $8 | $10_1 | $9_1;
$6_1 = HEAPU8[$7_1 + 25318 | 0];
$6_1 = ($6_1 << 2) + 4 | 0;
$0 = $6_1 & 252;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 8 << $6_1;
$6_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 8 >>> 32 - $6_1;
$6_1 = 8 << $6_1;
}
$10_1 = $6_1 | $13_1;
$8 = $0 | $9_1;
$6_1 = HEAPU8[$7_1 + 25319 | 0];
$6_1 = ($6_1 << 2) + 4 | 0;
$0 = $6_1 & 252;
$6_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 8 << $6_1;
$9_1 = 0;
} else {
$0 = (1 << $6_1) - 1 & 8 >>> 32 - $6_1;
$9_1 = 8 << $6_1;
}
$9_1 = $9_1 | $10_1;
$6_1 = $0 | $8;
while (1) {
$0 = __wasm_ctz_i64($9_1, $6_1);
$10_1 = i64toi32_i32$HIGH_BITS;
block39 : {
if (!$10_1 & $0 >>> 0 > 55 | $10_1) {
break block39
}
$10_1 = $0;
if (!HEAPU8[$0 + $37_1 | 0]) {
break block39
}
$8 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 16 << $8;
$12_1 = 0;
} else {
$0 = (1 << $8) - 1 & 16 >>> 32 - $8;
$12_1 = 16 << $8;
}
$8 = $0;
$11_1 = $12_1;
$0 = $10_1 & 60;
$12_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = 240 << $12_1;
$17_1 = 0;
} else {
$0 = (1 << $12_1) - 1 & 240 >>> 32 - $12_1;
$17_1 = 240 << $12_1;
}
$12_1 = HEAPU8[$20_1 + 4 | 0];
$8 = __wasm_ctz_i64($12_1 ? $11_1 : $17_1, $12_1 ? $8 : $0);
$8 = $8 + 252 | 0;
$12_1 = $16_1;
$8 = $8 & 255;
$0 = $8 & 31;
if (($8 & 63) >>> 0 >= 32) {
$0 = $14_1 >>> $0 | 0
} else {
$0 = ((1 << $0) - 1 & $14_1) << 32 - $0 | $12_1 >>> $0
}
if (!($0 & 1)) {
break block39
}
$8 = $7_1 + 18928 | 0;
$2($8, $7_1 + 25080 | 0, 320);
$0 = $10_1 + $29_1 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] - 1;
$0 = $35_1 + ($10_1 << 1 & 6) | 0;
$0 = ((HEAPU8[$0 | 0] + 1 | 0) != ($10_1 >>> 2 | 0)) + $0 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $7_1 + 368 | 0;
$2($0, $8, 320);
$76($7_1 + 25400 | 0, $0);
}
$0 = $6_1 - 1 | 0;
$10_1 = $9_1 - 1 | 0;
$0 = $6_1 & (($10_1 | 0) != -1 ? $0 + 1 | 0 : $0);
$6_1 = $0;
$9_1 = $9_1 & $10_1;
if ($0 | $9_1) {
continue
}
break;
};
$8 = HEAP32[$7_1 + 25452 >> 2];
$10_1 = HEAP32[$7_1 + 25440 >> 2];
$23_1 = $23_1 + 1 | 0;
if ($10_1 >>> 0 <= $23_1 >>> 0) {
break block23
}
if (($8 | 0) == 2) {
continue
}
break;
};
}
$6_1 = HEAP32[$7_1 + 25420 >> 2];
$0 = HEAP32[$7_1 + 25416 >> 2];
HEAP32[$22_1 >> 2] = 0;
HEAP32[$22_1 + 4 >> 2] = 0;
$9_1 = HEAP32[$7_1 + 25428 >> 2];
$14_1 = HEAP32[$7_1 + 25424 >> 2];
HEAP32[$31_1 >> 2] = 0;
HEAP32[$31_1 + 4 >> 2] = 0;
$16_1 = HEAP32[$7_1 + 25436 >> 2];
$12_1 = HEAP32[$7_1 + 25432 >> 2];
HEAP32[$36_1 >> 2] = 0;
HEAP32[$33_1 >> 2] = 0;
HEAP32[$33_1 + 4 >> 2] = 0;
HEAP32[$32_1 >> 2] = 0;
HEAP32[$32_1 + 4 >> 2] = 0;
if ($24_1) {
block41 : {
if (!$10_1) {
break block41
}
if (($8 | 0) != 2) {
break block41
}
$11_1 = 1;
$13_1 = $0;
while (1) {
$17_1 = $7_1 + 18928 | 0;
$74($17_1, $21_1, $13_1);
HEAP8[$7_1 + 25079 | 0] = 1;
$8 = $7_1 + 364 | 0;
HEAP8[$8 + 2 | 0] = 1;
HEAP8[$7_1 + 25077 | 0] = 12;
HEAP8[$7_1 + 25078 | 0] = 10;
HEAP16[$7_1 + 364 >> 1] = 2572;
$78($21_1, $17_1, $8);
$8 = $7_1 + 40 | 0;
$2($8, $17_1, 320);
$76($7_1 + 25400 | 0, $8);
$8 = HEAP32[$7_1 + 25452 >> 2];
if ($11_1 >>> 0 >= $10_1 >>> 0) {
break block41
}
$13_1 = $13_1 + 276 | 0;
$11_1 = $11_1 + 1 | 0;
if (($8 | 0) == 2) {
continue
}
break;
};
}
$14($0);
HEAP32[$4_1 + 16 >> 2] = HEAP32[$4_1 + 16 >> 2] - $6_1;
$14($14_1);
HEAP32[$4_1 + 16 >> 2] = HEAP32[$4_1 + 16 >> 2] - $9_1;
$14($12_1);
HEAP32[$4_1 + 16 >> 2] = HEAP32[$4_1 + 16 >> 2] - $16_1;
$24_1 = $24_1 - 1 | 0;
continue;
}
break;
};
$14($0);
HEAP32[$4_1 + 16 >> 2] = HEAP32[$4_1 + 16 >> 2] - $6_1;
$14($14_1);
HEAP32[$4_1 + 16 >> 2] = HEAP32[$4_1 + 16 >> 2] - $9_1;
$14($12_1);
HEAP32[$4_1 + 16 >> 2] = HEAP32[$4_1 + 16 >> 2] - $16_1;
$18_1 = 2;
if (($8 | 0) == 2) {
break block6
}
$9_1 = __wasm_i64_mul(HEAP32[$4_1 >> 2], HEAP32[$4_1 + 4 >> 2], 3, 0);
$6_1 = i64toi32_i32$HIGH_BITS;
$0 = $6_1 >>> 1 | 0;
$21_1 = ($6_1 & 1) << 31 | $9_1 >>> 1;
$16_1 = $0;
$17_1 = !$8;
$19_1 = $19_1 + 1 | 0;
$1_1 = $19_1 ? $1_1 : $1_1 + 1 | 0;
continue;
}
break;
};
$1_1 = 0;
$0 = $7_1 + 18928 | 0;
$7($0 + 4 | 0, 252);
HEAP32[$7_1 + 25468 >> 2] = 5;
HEAP32[$7_1 + 25464 >> 2] = 6;
HEAP32[$7_1 + 25460 >> 2] = 7;
HEAP32[$7_1 + 18928 >> 2] = $13_1;
HEAP32[$7_1 + 25456 >> 2] = $0;
$48($5_1, $7_1 + 25456 | 0);
$18_1 = 1;
$0 = HEAP32[$5_1 >> 2];
block42 : {
if (($0 | 0) <= 0) {
break block42
}
$11_1 = $0 & 3;
block44 : {
if ($0 >>> 0 < 4) {
$10_1 = 0;
break block44;
}
$8 = $5_1 + 14 | 0;
$10_1 = $0 & 2147483644;
$13_1 = $10_1;
while (1) {
$1_1 = ((((HEAPU8[$8 - 9 | 0] < 10) + $1_1 | 0) + (HEAPU8[$8 - 6 | 0] < 10) | 0) + (HEAPU8[$8 - 3 | 0] < 10) | 0) + (HEAPU8[$8 | 0] < 10) | 0;
$8 = $8 + 12 | 0;
$13_1 = $13_1 - 4 | 0;
if ($13_1) {
continue
}
break;
};
}
if (!$11_1) {
break block42
}
$8 = (Math_imul($10_1, 3) + $5_1 | 0) + 5 | 0;
while (1) {
$1_1 = (HEAPU8[$8 | 0] < 10) + $1_1 | 0;
$8 = $8 + 3 | 0;
$11_1 = $11_1 - 1 | 0;
if ($11_1) {
continue
}
break;
};
}
$12_1 = $2_1;
$0 = HEAP32[$7_1 + 1736 >> 2];
$6_1 = HEAP32[$0 + 8 >> 2];
$9_1 = HEAP32[$0 >> 2];
$4_1 = $6_1 - $9_1 | 0;
$0 = HEAP32[$0 + 12 >> 2] - (HEAP32[$0 + 4 >> 2] + ($6_1 >>> 0 < $9_1 >>> 0) | 0) | 0;
$2_1 = ($0 | 0) == ($3_1 | 0) & $2_1 >>> 0 < $4_1 >>> 0 | $0 >>> 0 > $3_1 >>> 0;
$4_1 = $2_1 ? $12_1 : $4_1;
$0 = $2_1 ? $3_1 : $0;
$2_1 = __wasm_i64_udiv($4_1, $0, 3, 0);
$14_1 = i64toi32_i32$HIGH_BITS;
if (!$0 & $4_1 >>> 0 < 3) {
break block45
}
if (!$1_1) {
break block45
}
$26_1 = $7_1 + 18933 | 0;
$19_1 = $7_1 + 18942 | 0;
$30_1 = $7_1 + 25460 | 0;
$15_1 = 60;
$12_1 = 0;
while (1) {
$10_1 = HEAP32[HEAP32[$7_1 + 1736 >> 2] + 24 >> 2];
$3_1 = HEAPU8[HEAP32[$7_1 + 1728 >> 2] + 328 | 0];
$0 = $7_1 + 25456 | 0;
$9_1 = $0 + 16 | 0;
HEAP32[$9_1 >> 2] = $15_1;
$16_1 = $0 + 8 | 0;
$3_1 = $3_1 + 8 | 0;
$0 = $3_1 >>> 0 < 8;
$3_1 = __wasm_i64_udiv($2_1, $14_1, $3_1, $0);
$0 = i64toi32_i32$HIGH_BITS;
$3_1 = $3_1 + 1 | 0;
$0 = $3_1 ? $0 : $0 + 1 | 0;
$4_1 = $3_1;
$3_1 = ($10_1 >>> 0) / 1104 | 0;
$10_1 = $4_1 << 3;
$6_1 = $0;
HEAP32[$16_1 >> 2] = !($0 << 3 | $4_1 >>> 29) & $3_1 >>> 0 > $10_1 >>> 0 ? $10_1 : $3_1;
$8 = $7_1 + 8 | 0;
$0 = $8 + 24 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $7_1 + 25480 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$7_1 + 25476 >> 2] = 3;
$10_1 = HEAP32[$9_1 + 4 >> 2];
$0 = $8 + 16 | 0;
HEAP32[$0 >> 2] = HEAP32[$9_1 >> 2];
HEAP32[$0 + 4 >> 2] = $10_1;
$0 = !$6_1 & $3_1 >>> 0 > $4_1 >>> 0 ? $4_1 : $3_1;
HEAP32[$7_1 + 25460 >> 2] = $0;
HEAP32[$7_1 + 25456 >> 2] = 1;
HEAP32[$7_1 + 25468 >> 2] = (($0 >>> 0) / 5 | 0) + 1;
$3_1 = HEAP32[$16_1 + 4 >> 2];
$0 = $8 + 8 | 0;
HEAP32[$0 >> 2] = HEAP32[$16_1 >> 2];
HEAP32[$0 + 4 >> 2] = $3_1;
$0 = HEAP32[$7_1 + 25460 >> 2];
HEAP32[$7_1 + 8 >> 2] = HEAP32[$7_1 + 25456 >> 2];
HEAP32[$7_1 + 12 >> 2] = $0;
$8 = $37($7_1 + 1728 | 0, $8);
block46 : {
if ($8) {
break block46
}
while (1) {
$0 = $7_1 + 1728 | 0;
$8 = $38($0);
if ($8) {
break block46
}
$8 = $40($0);
if (!$8) {
continue
}
break;
};
}
block55 : {
block47 : {
if (($8 | 0) != 1) {
break block47
}
$16_1 = HEAP32[$7_1 + 2488 >> 2] - 8 | 0;
$0 = HEAP32[$7_1 + 2472 >> 2] + Math_imul(HEAP32[$7_1 + 2536 >> 2], 276) | 0;
$9_1 = HEAPU8[$0 + 252 | 0] | HEAPU8[$0 + 253 | 0] << 8 | (HEAPU8[$0 + 254 | 0] << 16 | HEAPU8[$0 + 255 | 0] << 24);
$6_1 = HEAPU8[$0 + 256 | 0] | HEAPU8[$0 + 257 | 0] << 8 | (HEAPU8[$0 + 258 | 0] << 16 | HEAPU8[$0 + 259 | 0] << 24);
$4_1 = HEAP32[$7_1 + 1728 >> 2];
$11_1 = 2;
$8 = $7_1 + 25456 | 0;
block49 : {
while (1) {
block48 : {
HEAP8[$8 + 2 | 0] = $6_1 >>> 16;
HEAP16[$8 >> 1] = $6_1;
if (!$9_1) {
break block48
}
$3_1 = $16_1 + ($9_1 << 3) | 0;
$0 = HEAP32[$3_1 >> 2];
$3_1 = HEAP32[$3_1 + 4 >> 2];
HEAP8[$8 + 5 | 0] = $3_1 >>> 16;
$6_1 = $8 + 3 | 0;
HEAP8[$6_1 | 0] = $3_1;
HEAP8[$6_1 + 1 | 0] = $3_1 >>> 8;
if (!$0) {
break block49
}
$8 = $8 + 6 | 0;
$0 = $16_1 + ($0 << 3) | 0;
$9_1 = HEAP32[$0 >> 2];
$6_1 = HEAP32[$0 + 4 >> 2];
$11_1 = $11_1 + 2 | 0;
if (($11_1 | 0) != 2050) {
continue
}
break block47;
}
break;
};
$11_1 = $11_1 - 1 | 0;
}
$2($7_1 + 25080 | 0, $4_1 + 77 | 0, 252);
HEAP32[$7_1 + 18928 >> 2] = 0;
$8 = Math_imul($11_1, 3);
while (1) {
$9_1 = $7_1 + 4 | 0;
$8 = $8 - 3 | 0;
$16_1 = $7_1 + 25456 | 0;
$0 = $8 + $16_1 | 0;
HEAP8[$9_1 + 2 | 0] = HEAPU8[$0 + 2 | 0];
HEAP16[$7_1 + 4 >> 1] = HEAPU8[$0 | 0] | HEAPU8[$0 + 1 | 0] << 8;
$3_1 = $7_1 + 25080 | 0;
$0 = $7_1 + 18928 | 0;
$77($4_1, $3_1, $9_1, $0);
if ($8) {
continue
}
break;
};
if (HEAP32[$7_1 + 18928 >> 2] > 1943) {
break block47
}
$7($30_1, 252);
HEAP32[$7_1 + 25092 >> 2] = 5;
HEAP32[$7_1 + 25088 >> 2] = 6;
HEAP32[$7_1 + 25084 >> 2] = 7;
HEAP32[$7_1 + 25456 >> 2] = $4_1;
HEAP32[$7_1 + 25080 >> 2] = $16_1;
$48($0, $3_1);
$3_1 = HEAP32[$7_1 + 18928 >> 2];
block54 : {
block53 : {
if (($3_1 | 0) > 0) {
$13_1 = $3_1 & 3;
$0 = 0;
$11_1 = 0;
if ($3_1 >>> 0 >= 4) {
$8 = $19_1;
$0 = $3_1 & 2147483644;
$10_1 = $0;
while (1) {
$11_1 = ((((HEAPU8[$8 - 9 | 0] < 10) + $11_1 | 0) + (HEAPU8[$8 - 6 | 0] < 10) | 0) + (HEAPU8[$8 - 3 | 0] < 10) | 0) + (HEAPU8[$8 | 0] < 10) | 0;
$8 = $8 + 12 | 0;
$10_1 = $10_1 - 4 | 0;
if ($10_1) {
continue
}
break;
};
}
if ($13_1) {
$8 = $26_1 + Math_imul($0, 3) | 0;
while (1) {
$11_1 = (HEAPU8[$8 | 0] < 10) + $11_1 | 0;
$8 = $8 + 3 | 0;
$13_1 = $13_1 - 1 | 0;
if ($13_1) {
continue
}
break;
};
}
if (($1_1 | 0) > ($11_1 | 0)) {
break block53
}
break block54;
}
$11_1 = 0;
if (($1_1 | 0) <= 0) {
break block54
}
}
$2($5_1, $7_1 + 18928 | 0, 6148);
$1_1 = $11_1;
}
$15_1 = $15_1 << 1;
break block55;
}
$15_1 = ($15_1 << 1) / 5 | 0;
}
if ($12_1 >>> 0 > 1) {
break block45
}
$12_1 = $12_1 + 1 | 0;
if ($1_1) {
continue
}
break;
};
break block45;
}
HEAP32[$5_1 >> 2] = 0;
}
$0 = HEAP32[$7_1 + 1736 >> 2];
$14(HEAP32[$7_1 + 2472 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2476 >> 2];
$14(HEAP32[$7_1 + 2480 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2484 >> 2];
$14(HEAP32[$7_1 + 2488 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2492 >> 2];
$0 = HEAP32[$7_1 + 1736 >> 2];
$14(HEAP32[$7_1 + 2508 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2512 >> 2];
$0 = HEAP32[$7_1 + 1736 >> 2];
$14(HEAP32[$7_1 + 2520 >> 2]);
HEAP32[$0 + 16 >> 2] = HEAP32[$0 + 16 >> 2] - HEAP32[$7_1 + 2524 >> 2];
}
global$0 = $7_1 + 31600 | 0;
return $18_1;
}

function $37($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0;
$5_1 = global$0 - 432 | 0;
global$0 = $5_1;
HEAP8[$0 + 804 | 0] = 0;
$2_1 = HEAP32[$1_1 + 4 >> 2];
HEAP32[$0 + 16 >> 2] = HEAP32[$1_1 >> 2];
HEAP32[$0 + 20 >> 2] = $2_1;
$4_1 = $1_1 + 24 | 0;
$2_1 = HEAP32[$4_1 + 4 >> 2];
$3_1 = $0 + 40 | 0;
HEAP32[$3_1 >> 2] = HEAP32[$4_1 >> 2];
HEAP32[$3_1 + 4 >> 2] = $2_1;
$4_1 = $1_1 + 16 | 0;
$2_1 = HEAP32[$4_1 + 4 >> 2];
$3_1 = $0 + 32 | 0;
HEAP32[$3_1 >> 2] = HEAP32[$4_1 >> 2];
HEAP32[$3_1 + 4 >> 2] = $2_1;
$4_1 = $1_1 + 8 | 0;
$2_1 = HEAP32[$4_1 + 4 >> 2];
$3_1 = $0 + 24 | 0;
HEAP32[$3_1 >> 2] = HEAP32[$4_1 >> 2];
HEAP32[$3_1 + 4 >> 2] = $2_1;
$4_1 = HEAP32[$1_1 + 4 >> 2];
$6_1 = 16383;
while (1) {
$2_1 = $6_1;
$6_1 = $2_1 >>> 1 | 0;
if ($4_1 >>> 0 < $2_1 >>> 4 >>> 0) {
continue
}
break;
};
HEAP32[$0 + 812 >> 2] = $2_1;
$3_1 = HEAP32[$0 + 4 >> 2];
$4_1 = HEAP32[$1_1 + 24 >> 2];
$1_1 = HEAP32[$1_1 + 28 >> 2];
$8 = $1_1;
$6_1 = 0;
$7($5_1 + 296 | 0, 136);
$7_1 = $1_1 + 1663821211 | 0;
$2_1 = $4_1 - 642457575 | 0;
$1_1 = $2_1 >>> 0 < 3652509721 ? $7_1 + 1 | 0 : $7_1;
$9_1 = $3_1 + 4 | 0;
while (1) {
$3_1 = $1_1;
$1_1 = $1_1 >>> 31 | 0;
$1_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $1_1 ^ $3_1, 2135587861, -1640531527);
$10_1 = i64toi32_i32$HIGH_BITS;
$7_1 = $10_1 >>> 29 | 0;
__wasm_i64_mul($1_1 ^ (($10_1 & 536870911) << 3 | $1_1 >>> 29), $7_1 ^ $10_1, 484763065, -1084733587);
__wasm_i64_mul(i64toi32_i32$HIGH_BITS, 0, 101, 0);
$7_1 = !($4_1 | $8);
HEAP16[($5_1 + 296 | 0) + $6_1 >> 1] = (Math_imul(HEAP16[$6_1 + $9_1 >> 1], $7_1 ? 100 : i64toi32_i32$HIGH_BITS + 50 | 0) | 0) / 100;
$3_1 = $3_1 + 1663821211 | 0;
$2_1 = $2_1 - 642457575 | 0;
$1_1 = $2_1 >>> 0 < 3652509721 ? $3_1 + 1 | 0 : $3_1;
$6_1 = $6_1 + 2 | 0;
if (($6_1 | 0) != 24) {
continue
}
break;
};
$9_1 = $0 + 608 | 0;
if (!$7_1) {
$8 = $5_1 + 320 | 0;
$6_1 = 0;
while (1) {
$4_1 = $1_1;
$1_1 = __wasm_i64_mul($2_1 ^ (($1_1 & 2147483647) << 1 | $2_1 >>> 31), $1_1 ^ $1_1 >>> 31, 2135587861, -1640531527);
$7_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $7_1 >>> 29 | 0;
__wasm_i64_mul($1_1 ^ (($7_1 & 536870911) << 3 | $1_1 >>> 29), $3_1 ^ $7_1, 484763065, -1084733587);
__wasm_i64_mul(i64toi32_i32$HIGH_BITS, 0, 301, 0);
HEAP16[$6_1 + $8 >> 1] = i64toi32_i32$HIGH_BITS - 150;
$1_1 = $4_1 + 1663821211 | 0;
$2_1 = $2_1 - 642457575 | 0;
$1_1 = $2_1 >>> 0 < 3652509721 ? $1_1 + 1 | 0 : $1_1;
$6_1 = $6_1 + 2 | 0;
if (($6_1 | 0) != 112) {
continue
}
break;
};
}
$2($9_1, $5_1 + 296 | 0, 136);
$1_1 = HEAP32[$0 + 8 >> 2];
$14(HEAP32[$0 + 744 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 748 >> 2];
HEAP32[$0 + 744 >> 2] = 0;
HEAP32[$0 + 748 >> 2] = 0;
$4_1 = $0 + 752 | 0;
$14(HEAP32[$4_1 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 756 >> 2];
HEAP32[$4_1 >> 2] = 0;
HEAP32[$0 + 756 >> 2] = 0;
$2_1 = $0 + 760 | 0;
$14(HEAP32[$2_1 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 764 >> 2];
HEAP32[$0 + 776 >> 2] = 0;
$1_1 = $0 + 768 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
HEAP32[$0 + 744 >> 2] = 0;
HEAP32[$0 + 748 >> 2] = 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$1_1 = HEAP32[$0 + 8 >> 2];
$14(HEAP32[$0 + 780 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 784 >> 2];
HEAP32[$0 + 780 >> 2] = 0;
HEAP32[$0 + 784 >> 2] = 0;
$1_1 = HEAP32[$0 + 8 >> 2];
$14(HEAP32[$0 + 792 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 796 >> 2];
HEAP32[$0 + 792 >> 2] = 0;
HEAP32[$0 + 796 >> 2] = 0;
$2_1 = HEAPU8[HEAP32[$0 >> 2] + 328 | 0];
$1_1 = HEAP32[$0 + 772 >> 2];
if ($1_1) {
$7(HEAP32[$0 + 752 >> 2], $1_1 << 3)
}
$1_1 = $0 + 744 | 0;
HEAP32[$0 + 808 >> 2] = 0;
HEAP32[$0 + 768 >> 2] = 0;
HEAP32[$0 + 800 >> 2] = $2_1;
HEAP32[$0 + 788 >> 2] = 0;
$7($0 + 816 | 0, HEAP32[$0 + 812 >> 2] + 1 | 0);
if (!HEAP32[$0 + 16 >> 2]) {
$73($0 + 48 | 0, HEAP32[HEAP32[$0 + 4 >> 2] >> 2], HEAP32[$0 >> 2], $2_1)
}
$6_1 = 4;
block3 : {
if (!$71($1_1, 1, HEAP32[$0 + 8 >> 2])) {
break block3
}
$1_1 = (HEAP32[$0 + 788 >> 2] << 3) + 8 | 0;
if ($1_1 >>> 0 > HEAPU32[$0 + 784 >> 2]) {
if (!$11($0 + 780 | 0, $1_1, HEAP32[$0 + 8 >> 2])) {
break block3
}
}
$3_1 = $5_1 + 20 | 0;
$2($3_1, HEAP32[$0 >> 2] + 77 | 0, 252);
$1_1 = $5_1 + 288 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
$1_1 = $5_1 + 280 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
HEAP32[$5_1 + 272 >> 2] = 0;
HEAP32[$5_1 + 276 >> 2] = 0;
HEAP32[$5_1 + 8 >> 2] = 0;
HEAP32[$5_1 + 12 >> 2] = 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[$5_1 + 4 >> 2] = 0;
$6_1 = $85($0, $3_1, $5_1);
}
global$0 = $5_1 + 432 | 0;
return $6_1;
}

function $38($0) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0.0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0;
$5_1 = global$0 - 4240 | 0;
global$0 = $5_1;
$1_1 = HEAP32[$0 + 800 >> 2];
$3_1 = HEAP32[$0 + 788 >> 2];
block34 : {
if ($3_1) {
$27_1 = HEAP32[($1_1 ? 20 : 24) + $0 >> 2];
$28_1 = $0 + 780 | 0;
$29_1 = $0 + 744 | 0;
$30_1 = $5_1 + 26 | 0;
$20_1 = $5_1 + 260 | 0;
$31_1 = $5_1 + 188 | 0;
$15_1 = $5_1 + 268 | 0;
$19_1 = $5_1 + 24 | 0;
$16_1 = $5_1 + 4216 | 0;
$21_1 = $16_1 + 16 | 0;
while (1) {
$22_1 = HEAPU32[$0 + 768 >> 2] >= $27_1 >>> 0;
if (!$22_1) {
$11_1 = $3_1 - 1 | 0;
HEAP32[$0 + 788 >> 2] = $11_1;
$3_1 = HEAP32[$0 + 780 >> 2];
$1_1 = $3_1 + ($11_1 << 3) | 0;
$6_1 = HEAP32[$1_1 >> 2];
$7_1 = HEAP32[$1_1 + 4 >> 2];
$12_1 = HEAP32[$3_1 >> 2];
$9_1 = 0;
$1_1 = 0;
block3 : {
if ($11_1 >>> 0 < 2) {
break block3
}
$2_1 = 0;
$4_1 = 1;
while (1) {
$1_1 = $3_1 + ($4_1 << 3) | 0;
$8 = $1_1 + 8 | 0;
$14_1 = HEAP32[$8 >> 2];
$8 = HEAP32[$8 + 4 >> 2];
$13_1 = HEAP32[$1_1 + 4 >> 2];
if (($8 | 0) < ($13_1 | 0)) {
$1_1 = 1
} else {
$1_1 = ($8 | 0) <= ($13_1 | 0) & HEAPU32[$1_1 >> 2] > $14_1 >>> 0
}
$1_1 = $1_1 + $4_1 | 0;
$8 = ($1_1 << 3) + $3_1 | 0;
$4_1 = HEAP32[$8 >> 2];
$8 = HEAP32[$8 + 4 >> 2];
if (($7_1 | 0) > ($8 | 0)) {
$10_1 = 1
} else {
$10_1 = $4_1 >>> 0 < $6_1 >>> 0 & ($7_1 | 0) >= ($8 | 0)
}
if (!$10_1) {
$1_1 = $2_1;
break block3;
}
$2_1 = $3_1 + ($2_1 << 3) | 0;
HEAP32[$2_1 >> 2] = $4_1;
HEAP32[$2_1 + 4 >> 2] = $8;
$2_1 = $1_1;
$4_1 = $1_1 << 1 | 1;
if ($11_1 >>> 0 > $4_1 >>> 0) {
continue
}
break;
};
}
$1_1 = $3_1 + ($1_1 << 3) | 0;
HEAP32[$1_1 >> 2] = $6_1;
HEAP32[$1_1 + 4 >> 2] = $7_1;
$1_1 = $5_1 + 28 | 0;
$2($1_1, HEAP32[$0 + 744 >> 2] + Math_imul($12_1 ^ -1, 276) | 0, 276);
$11_1 = HEAP32[$0 + 16 >> 2];
$14_1 = HEAP32[$0 >> 2];
HEAP32[$21_1 >> 2] = 0;
HEAP32[$21_1 + 4 >> 2] = 0;
$2_1 = $16_1 + 8 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAP32[$16_1 >> 2] = 0;
HEAP32[$16_1 + 4 >> 2] = 0;
HEAP32[$5_1 + 4208 >> 2] = $14_1;
HEAP32[$5_1 + 4232 >> 2] = $5_1 + 304;
$2_1 = HEAPU8[$15_1 | 0];
if ($2_1) {
$9_1 = HEAPU8[($1_1 + $2_1 | 0) - 1 | 0]
}
HEAP8[$5_1 + 4212 | 0] = $9_1;
$1_1 = $9_1 & 31;
if (($9_1 & 63) >>> 0 >= 32) {
$8 = 1 << $1_1;
$2_1 = 0;
} else {
$2_1 = 1 << $1_1;
$8 = $2_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $2_1;
$3_1 = 0;
$1_1 = 0;
$2_1 = HEAPU8[$5_1 + 269 | 0];
if ($2_1) {
$1_1 = HEAPU8[($2_1 + $5_1 | 0) + 43 | 0]
}
HEAP8[$5_1 + 4213 | 0] = $1_1;
$2_1 = $1_1 & 255;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $1_1;
$7_1 = 0;
} else {
$7_1 = 1 << $1_1;
$2_1 = $7_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $7_1 | $4_1;
$7_1 = $2_1 | $8;
$1_1 = HEAPU8[$5_1 + 270 | 0];
if ($1_1) {
$3_1 = HEAPU8[($1_1 + $5_1 | 0) + 59 | 0]
}
HEAP8[$5_1 + 4214 | 0] = $3_1;
$2_1 = $3_1 & 255;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $1_1;
$3_1 = 0;
} else {
$3_1 = 1 << $1_1;
$2_1 = $3_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $3_1 | $4_1;
$3_1 = 0;
$1_1 = 0;
$7_1 = $2_1 | $7_1;
$6_1 = HEAPU8[$5_1 + 271 | 0];
if ($6_1) {
$1_1 = HEAPU8[($5_1 + $6_1 | 0) + 75 | 0]
}
HEAP8[$5_1 + 4215 | 0] = $1_1;
$2_1 = $1_1 & 255;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $1_1;
$6_1 = 0;
} else {
$6_1 = 1 << $1_1;
$2_1 = $6_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $6_1 | $4_1;
$7_1 = $2_1 | $7_1;
$1_1 = HEAPU8[$5_1 + 272 | 0];
if ($1_1) {
$3_1 = HEAPU8[($1_1 + $5_1 | 0) + 91 | 0]
}
HEAP8[$5_1 + 4216 | 0] = $3_1;
$2_1 = $3_1 & 255;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $1_1;
$3_1 = 0;
} else {
$3_1 = 1 << $1_1;
$2_1 = $3_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $3_1 | $4_1;
$3_1 = 0;
$1_1 = 0;
$7_1 = $2_1 | $7_1;
$6_1 = HEAPU8[$5_1 + 273 | 0];
if ($6_1) {
$1_1 = HEAPU8[($5_1 + $6_1 | 0) + 107 | 0]
}
HEAP8[$5_1 + 4217 | 0] = $1_1;
$2_1 = $1_1 & 255;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $1_1;
$6_1 = 0;
} else {
$6_1 = 1 << $1_1;
$2_1 = $6_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $6_1 | $4_1;
$7_1 = $2_1 | $7_1;
$1_1 = HEAPU8[$5_1 + 274 | 0];
if ($1_1) {
$3_1 = HEAPU8[($1_1 + $5_1 | 0) + 123 | 0]
}
HEAP8[$5_1 + 4218 | 0] = $3_1;
$2_1 = $3_1 & 255;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $1_1;
$3_1 = 0;
} else {
$3_1 = 1 << $1_1;
$2_1 = $3_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $3_1 | $4_1;
$3_1 = 0;
$1_1 = 0;
$7_1 = $2_1 | $7_1;
$6_1 = HEAPU8[$5_1 + 275 | 0];
if ($6_1) {
$1_1 = HEAPU8[($5_1 + $6_1 | 0) + 139 | 0]
}
HEAP8[$5_1 + 4219 | 0] = $1_1;
$2_1 = $1_1 & 255;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $1_1;
$6_1 = 0;
} else {
$6_1 = 1 << $1_1;
$2_1 = $6_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $6_1 | $4_1;
$6_1 = $2_1 | $7_1;
$1_1 = HEAPU8[$5_1 + 276 | 0];
if ($1_1) {
$3_1 = HEAPU8[($1_1 + $5_1 | 0) + 155 | 0]
}
HEAP8[$5_1 + 4220 | 0] = $3_1;
$2_1 = $3_1 & 255;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $1_1;
$3_1 = 0;
} else {
$3_1 = 1 << $1_1;
$2_1 = $3_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $3_1 | $4_1;
$7_1 = 0;
$3_1 = 0;
$6_1 = $2_1 | $6_1;
$1_1 = HEAPU8[$5_1 + 277 | 0];
if ($1_1) {
$3_1 = HEAPU8[($1_1 + $5_1 | 0) + 171 | 0]
}
HEAP8[$5_1 + 4221 | 0] = $3_1;
$2_1 = $3_1 & 255;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $1_1;
$3_1 = 0;
} else {
$3_1 = 1 << $1_1;
$2_1 = $3_1 - 1 & 1 >>> 32 - $1_1;
}
HEAP32[$5_1 + 4224 >> 2] = $3_1 | $4_1;
HEAP32[$5_1 + 4228 >> 2] = $2_1 | $6_1;
$4_1 = HEAP32[$14_1 >> 2];
block15 : {
if (($4_1 | 0) <= 0) {
break block15
}
$2_1 = $4_1 & 3;
$1_1 = 0;
if ($4_1 >>> 0 >= 4) {
$1_1 = $4_1 & 2147483644;
$3_1 = 0;
while (1) {
$4_1 = ($5_1 + 28 | 0) + $3_1 | 0;
$7_1 = !HEAPU8[$4_1 + 243 | 0] << $3_1 + 3 | (!HEAPU8[$4_1 + 240 | 0] << $3_1 | $7_1 | !HEAPU8[$4_1 + 241 | 0] << $3_1 + 1 | !HEAPU8[$4_1 + 242 | 0] << $3_1 + 2);
$3_1 = $3_1 + 4 | 0;
if (($3_1 | 0) != ($1_1 | 0)) {
continue
}
break;
};
}
if (!$2_1) {
break block15
}
while (1) {
$7_1 = !HEAPU8[$1_1 + $15_1 | 0] << $1_1 | $7_1;
$1_1 = $1_1 + 1 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
}
$12_1 = 1;
$23_1 = ($11_1 | 0) == 2;
if (!$23_1) {
$2_1 = $7_1 >>> 1 & 1431655765;
$1_1 = $7_1 - $2_1 | 0;
$4_1 = $1_1 & 858993459;
$2_1 = 0 - ($2_1 >>> 0 > $7_1 >>> 0) | 0;
$1_1 = $4_1 + ((($2_1 & 3) << 30 | $1_1 >>> 2) & 858993459) | 0;
$3_1 = $1_1 & 117901063;
$2_1 = ($2_1 >>> 2 & 858993459) + ($2_1 & 858993459) | 0;
$2_1 = $1_1 >>> 0 < $4_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
$1_1 = $3_1 + ((($2_1 & 15) << 28 | $1_1 >>> 4) & 117901063) | 0;
$2_1 = ($2_1 >>> 4 & 117901063) + ($2_1 & 117901063) | 0;
__wasm_i64_mul($1_1, $1_1 >>> 0 < $3_1 >>> 0 ? $2_1 + 1 | 0 : $2_1, 16843009, 16843009);
$12_1 = 1 << (i64toi32_i32$HIGH_BITS >>> 24);
}
$24_1 = HEAPU8[$5_1 + 278 | 0];
$32_1 = ($24_1 + $31_1 | 0) - 1 | 0;
if ($7_1) {
$3_1 = 31 - Math_clz32($7_1 - 1 ^ $7_1) | 0
} else {
$3_1 = 32
}
$25_1 = $3_1;
$6_1 = 0;
$11_1 = $30_1;
block25 : {
while (1) {
block20 : {
$2_1 = ($6_1 | 0) != 10;
block21 : {
block19 : {
if (!$2_1) {
$3_1 = $32_1;
if ($24_1) {
break block19
}
break block20;
}
$1_1 = HEAPU8[$6_1 + $15_1 | 0];
if (!$1_1) {
break block21
}
$3_1 = ($1_1 + ($5_1 + ($6_1 << 4) | 0) | 0) + 27 | 0;
}
$4_1 = HEAPU8[$3_1 | 0];
if (!$4_1) {
break block21
}
$1_1 = $4_1 >>> 2 | 0;
$3_1 = ($4_1 << 1 & 6) + $20_1 | 0;
if (!(($1_1 | 0) != (HEAPU8[$3_1 | 0] + 1 | 0) & ($1_1 | 0) != (HEAPU8[$3_1 + 1 | 0] + 1 | 0))) {
$1_1 = HEAP32[$5_1 + 4232 >> 2];
HEAP8[$1_1 + 1 | 0] = 11;
HEAP8[$1_1 + 2 | 0] = 1;
HEAP8[$1_1 | 0] = $6_1;
HEAP32[$5_1 + 4232 >> 2] = $1_1 + 3;
}
if (!$2_1) {
$83($5_1 + 4208 | 0, 10, $4_1, 1);
$1_1 = HEAP32[$5_1 + 4232 >> 2];
if (!$7_1) {
break block25
}
HEAP8[$1_1 + 2 | 0] = 1;
HEAP8[$1_1 + 1 | 0] = $25_1;
HEAP8[$1_1 | 0] = 10;
$1_1 = $1_1 + 3 | 0;
break block25;
}
if (($12_1 | 0) <= 0) {
break block21
}
$26_1 = HEAPU8[$6_1 + $15_1 | 0];
$2_1 = $26_1 + $11_1 | 0;
$1_1 = 1;
$13_1 = 2;
while (1) {
$3_1 = $1_1 >>> 0 < $26_1 >>> 0 ? HEAPU8[$2_1 | 0] : 0;
block28 : {
if (HEAPU8[$14_1 + 4 | 0] == 1) {
$8 = $4_1 & 255;
$9_1 = $8 & 31;
if (($8 & 63) >>> 0 >= 32) {
$8 = 16 << $9_1;
$10_1 = 0;
} else {
$8 = (1 << $9_1) - 1 & 16 >>> 32 - $9_1;
$10_1 = 16 << $9_1;
}
break block28;
}
$8 = (($4_1 & 252) >>> 2 | 0) + 1 << 2;
$9_1 = $8 & 31;
if (($8 & 63) >>> 0 >= 32) {
$8 = 15 << $9_1;
$10_1 = 0;
} else {
$8 = (1 << $9_1) - 1 & 15 >>> 32 - $9_1;
$10_1 = 15 << $9_1;
}
}
$17_1 = $10_1;
$83($5_1 + 4208 | 0, $6_1, $4_1 & 255, $1_1);
$9_1 = 0;
$10_1 = $3_1 & 255;
$4_1 = $10_1 & 31;
if (($10_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$10_1 = 0;
} else {
$10_1 = 1 << $4_1;
$4_1 = $10_1 - 1 & 1 >>> 32 - $4_1;
}
$8 = !($10_1 & $17_1 | $4_1 & $8);
block29 : {
if ($8) {
break block29
}
$4_1 = $3_1 >>> 2 & 63;
$17_1 = ($3_1 << 1 & 6) + $20_1 | 0;
if (($4_1 | 0) == (HEAPU8[$17_1 | 0] + 1 | 0)) {
break block29
}
$9_1 = (HEAPU8[$17_1 + 1 | 0] + 1 | 0) != ($4_1 | 0);
}
block30 : {
if (!$7_1) {
break block30
}
if (!($3_1 & 255)) {
break block30
}
if (!(($12_1 | 0) < ($13_1 | 0) | $9_1 ? $23_1 : 1)) {
break block30
}
$4_1 = HEAP32[$5_1 + 4232 >> 2];
HEAP8[$4_1 + 2 | 0] = $1_1;
HEAP8[$4_1 + 1 | 0] = $25_1;
HEAP8[$4_1 | 0] = $6_1;
HEAP32[$5_1 + 4232 >> 2] = $4_1 + 3;
}
if ($8) {
break block21
}
$13_1 = $13_1 + 2 | 0;
$2_1 = $2_1 - 1 | 0;
$9_1 = ($1_1 | 0) < ($12_1 | 0);
$1_1 = $1_1 + 1 | 0;
$4_1 = $3_1;
if ($9_1) {
continue
}
break;
};
}
$11_1 = $11_1 + 16 | 0;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != 11) {
continue
}
}
break;
};
$1_1 = HEAP32[$5_1 + 4232 >> 2];
}
$2_1 = HEAP32[$0 + 8 >> 2];
$4_1 = HEAP32[$2_1 + 52 >> 2] + 1 | 0;
HEAP32[$2_1 + 52 >> 2] = $4_1;
$11_1 = $1_1 - ($5_1 + 304 | 0) | 0;
$1_1 = ($11_1 | 0) / 3 | 0;
$3_1 = HEAPU8[$2_1 + 48 | 0];
block33 : {
if (($4_1 | 0) != 32) {
if (!($3_1 & 1)) {
break block33
}
$4_1 = 4;
break block34;
}
$4_1 = 4;
if ($3_1 & 1) {
break block34
}
HEAP32[$2_1 + 52 >> 2] = 0;
$18_1 = +fimport$0();
HEAPF64[$2_1 + 56 >> 3] = $18_1;
$3_1 = HEAPF64[$2_1 + 32 >> 3] <= $18_1;
HEAP8[$2_1 + 48 | 0] = $3_1;
block35 : {
if (!(HEAPF64[$2_1 + 64 >> 3] <= $18_1)) {
break block35
}
$7_1 = HEAP32[$2_1 + 40 >> 2];
if (!$7_1) {
break block35
}
HEAPF64[$2_1 + 64 >> 3] = $18_1 + .1;
$3_1 = FUNCTION_TABLE[$7_1 | 0](HEAP32[$2_1 + 44 >> 2]) | HEAPU8[$2_1 + 48 | 0];
HEAP8[$2_1 + 48 | 0] = $3_1;
if (!($3_1 & 1)) {
break block33
}
break block34;
}
if ($3_1) {
break block34
}
}
$4_1 = 4;
$7_1 = HEAP32[$2_1 >> 2];
$3_1 = HEAP32[$2_1 + 4 >> 2];
if (($7_1 & $3_1) == -1) {
break block34
}
$6_1 = HEAP32[$2_1 + 12 >> 2];
if (($6_1 | 0) == ($3_1 | 0) & HEAPU32[$2_1 + 8 >> 2] <= $7_1 >>> 0 | $3_1 >>> 0 > $6_1 >>> 0) {
break block34
}
if (!$71($29_1, $1_1, HEAP32[$0 + 8 >> 2])) {
break block34
}
$2_1 = HEAP32[$0 + 788 >> 2] + $1_1 << 3;
if ($2_1 >>> 0 > HEAPU32[$0 + 784 >> 2]) {
if (!$11($28_1, $2_1, HEAP32[$0 + 8 >> 2])) {
break block34
}
}
$2_1 = HEAP32[$5_1 + 284 >> 2];
$4_1 = HEAP32[$0 + 760 >> 2] + (HEAP32[$0 + 776 >> 2] << 3) | 0;
HEAP32[$4_1 >> 2] = HEAP32[$5_1 + 280 >> 2];
HEAP32[$4_1 + 4 >> 2] = $2_1;
$2_1 = HEAP32[$0 + 776 >> 2] + 1 | 0;
HEAP32[$0 + 776 >> 2] = $2_1;
if (($11_1 | 0) > 0) {
$3_1 = $5_1 + 304 | 0;
while (1) {
$4_1 = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8;
HEAP8[$19_1 | 0] = $4_1;
HEAP8[$19_1 + 1 | 0] = $4_1 >>> 8;
HEAP8[$19_1 + 2 | 0] = HEAPU8[$3_1 + 2 | 0];
HEAP8[$5_1 + 27 | 0] = 0;
HEAP32[$5_1 + 20 >> 2] = $2_1;
$4_1 = HEAP32[$5_1 + 24 >> 2];
HEAP32[$5_1 + 8 >> 2] = HEAP32[$5_1 + 20 >> 2];
HEAP32[$5_1 + 12 >> 2] = $4_1;
$4_1 = $85($0, $5_1 + 28 | 0, $5_1 + 8 | 0);
if ($4_1) {
break block34
}
$3_1 = $3_1 + 3 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue
}
break;
};
}
$3_1 = HEAP32[$0 + 788 >> 2];
if ($3_1) {
continue
}
}
break;
};
$1_1 = HEAP32[$0 + 800 >> 2];
}
$2_1 = HEAPU8[$0 + 804 | 0] | $22_1;
HEAP8[$0 + 804 | 0] = $2_1;
if ($1_1) {
$4_1 = 0;
if (!($2_1 & 255)) {
break block34
}
if (HEAP32[$0 + 16 >> 2] != 2) {
break block34
}
}
$4_1 = $2_1 & 1 ? 2 : 3;
}
global$0 = $5_1 + 4240 | 0;
return $4_1;
}

function $39($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0, $43_1 = 0, $44_1 = 0, $45_1 = 0, $46_1 = 0, $47_1 = 0, $48_1 = 0, $49_1 = 0, $50_1 = 0, $51_1 = 0;
$29_1 = global$0 - 112 | 0;
$9_1 = HEAPU8[$2_1 + 239 | 0];
$5_1 = HEAPU8[$2_1 + 238 | 0];
$17_1 = HEAPU8[$2_1 + 237 | 0];
$11_1 = HEAPU8[$2_1 + 236 | 0];
$14_1 = HEAPU8[$2_1 + 235 | 0];
$15_1 = HEAPU8[$2_1 + 234 | 0];
$21_1 = HEAPU8[$2_1 + 232 | 0];
$10_1 = HEAPU8[$2_1 + 233 | 0];
HEAP32[$3_1 + 1348 >> 2] = 0;
$4_1 = $3_1 + 1340 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
HEAP32[$3_1 + 1332 >> 2] = 0;
HEAP32[$3_1 + 1336 >> 2] = 0;
$6_1 = HEAPU8[$2_1 + 233 | 0];
$8 = HEAPU8[$2_1 + 232 | 0];
HEAP32[$3_1 + 1332 >> 2] = 2;
HEAP16[$3_1 >> 1] = $8 + 1915;
HEAP16[$3_1 + 2 >> 1] = $6_1 + 1929;
$6_1 = HEAPU8[$2_1 + 235 | 0];
$8 = HEAPU8[$2_1 + 234 | 0];
HEAP32[$3_1 + 1336 >> 2] = 2;
HEAP16[$3_1 + 266 >> 1] = $8 + 1915;
HEAP16[$3_1 + 268 >> 1] = $6_1 + 1929;
$6_1 = HEAPU8[$2_1 + 237 | 0];
$8 = HEAPU8[$2_1 + 236 | 0];
HEAP32[$4_1 >> 2] = 2;
HEAP16[$3_1 + 532 >> 1] = $8 + 1915;
HEAP16[$3_1 + 534 >> 1] = $6_1 + 1929;
$4_1 = HEAPU8[$2_1 + 239 | 0];
$6_1 = HEAPU8[$2_1 + 238 | 0];
HEAP32[$3_1 + 1344 >> 2] = 2;
HEAP16[$3_1 + 798 >> 1] = $6_1 + 1915;
HEAP16[$3_1 + 800 >> 1] = $4_1 + 1929;
$17_1 = ($17_1 << 2) + 4 | 0;
$4_1 = $17_1 & 252;
$17_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 4 << $17_1;
$6_1 = 0;
} else {
$4_1 = (1 << $17_1) - 1 & 4 >>> 32 - $17_1;
$6_1 = 4 << $17_1;
}
$17_1 = $4_1;
$11_1 = ($11_1 << 2) + 4 | 0;
$4_1 = $11_1 & 252;
$11_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 4 << $11_1;
$8 = 0;
} else {
$4_1 = (1 << $11_1) - 1 & 4 >>> 32 - $11_1;
$8 = 4 << $11_1;
}
$11_1 = $4_1;
$14_1 = ($14_1 << 2) + 4 | 0;
$4_1 = $14_1 & 252;
$14_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 2 << $14_1;
$13_1 = 0;
} else {
$4_1 = (1 << $14_1) - 1 & 2 >>> 32 - $14_1;
$13_1 = 2 << $14_1;
}
$14_1 = $4_1;
$15_1 = ($15_1 << 2) + 4 | 0;
$4_1 = $15_1 & 252;
$15_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 2 << $15_1;
$7_1 = 0;
} else {
$4_1 = (1 << $15_1) - 1 & 2 >>> 32 - $15_1;
$7_1 = 2 << $15_1;
}
$15_1 = $4_1;
$21_1 = ($21_1 << 2) + 4 | 0;
$4_1 = $21_1 & 252;
$21_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $21_1;
$27_1 = 0;
} else {
$27_1 = 1 << $21_1;
$4_1 = $27_1 - 1 & 1 >>> 32 - $21_1;
}
$21_1 = $4_1;
$10_1 = ($10_1 << 2) + 4 | 0;
$4_1 = $10_1 & 252;
$10_1 = $4_1 & 31;
$22_1 = $8;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $10_1;
$8 = 0;
} else {
$8 = 1 << $10_1;
$4_1 = $8 - 1 & 1 >>> 32 - $10_1;
}
$34_1 = $22_1 | ($8 | $27_1 | $7_1 | $13_1) | $6_1;
$35_1 = $4_1 | $21_1 | $15_1 | $14_1 | $11_1 | $17_1;
$5_1 = ($5_1 << 2) + 4 | 0;
$4_1 = $5_1 & 252;
$5_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 8 << $5_1;
$6_1 = 0;
} else {
$4_1 = (1 << $5_1) - 1 & 8 >>> 32 - $5_1;
$6_1 = 8 << $5_1;
}
$36_1 = $6_1;
$7_1 = $4_1;
$9_1 = ($9_1 << 2) + 4 | 0;
$26_1 = $9_1 & 252;
$27_1 = HEAP32[$0 >> 2];
block1 : {
if (($27_1 | 0) <= 0) {
$8 = 0;
$21_1 = 0;
$9_1 = 0;
$15_1 = 0;
$17_1 = 0;
$41_1 = 2023;
break block1;
}
$32_1 = $2_1 - 2 | 0;
$39_1 = $2_1 + 240 | 0;
$17_1 = 0;
$16_1 = $2_1;
$15_1 = 0;
$9_1 = 0;
$8 = 0;
$21_1 = 0;
while (1) {
$5_1 = HEAPU8[$23_1 + $39_1 | 0];
$40_1 = !$5_1;
block2 : {
if (!$5_1) {
break block2
}
$18_1 = $5_1 - 1 | 0;
$13_1 = HEAPU8[$18_1 + (($23_1 << 4) + $2_1 | 0) | 0];
$4_1 = $13_1;
$11_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $11_1;
$6_1 = 0;
} else {
$6_1 = 1 << $11_1;
$4_1 = $6_1 - 1 & 1 >>> 32 - $11_1;
}
$8 = $6_1 | $8;
$21_1 = $4_1 | $21_1;
block6 : {
if ($18_1) {
$30_1 = $5_1 + 3 | 0;
$10_1 = $5_1 + $32_1 | 0;
$24_1 = 0;
$37_1 = HEAP8[$0 + 4 | 0] & 1;
$6_1 = $5_1;
while (1) {
$14_1 = HEAPU8[($16_1 + $18_1 | 0) - 1 | 0];
$22_1 = $14_1;
block5 : {
if ($37_1) {
$4_1 = $13_1 & 255;
$11_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 16 << $11_1;
$13_1 = 0;
} else {
$4_1 = (1 << $11_1) - 1 & 16 >>> 32 - $11_1;
$13_1 = 16 << $11_1;
}
break block5;
}
$4_1 = (($13_1 & 252) >>> 2 | 0) + 1 | 0;
$4_1 = $4_1 << 2;
$11_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 15 << $11_1;
$13_1 = 0;
} else {
$4_1 = (1 << $11_1) - 1 & 15 >>> 32 - $11_1;
$13_1 = 15 << $11_1;
}
}
$11_1 = $4_1;
$6_1 = $6_1 + 3 | 0;
$38_1 = $13_1;
$13_1 = $22_1 & 31;
if (($22_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $13_1;
$22_1 = 0;
} else {
$22_1 = 1 << $13_1;
$4_1 = $22_1 - 1 & 1 >>> 32 - $13_1;
}
$13_1 = $22_1;
$33_1 = $11_1;
$11_1 = $4_1;
if (!($38_1 & $13_1 | $33_1 & $4_1)) {
break block6
}
$30_1 = $30_1 + 3 | 0;
$10_1 = $10_1 - 1 | 0;
$24_1 = $24_1 + 1 | 0;
$20_1 = $13_1 | $20_1;
$9_1 = $4_1 | $9_1;
$13_1 = $14_1;
$18_1 = $18_1 - 1 | 0;
if ($18_1) {
continue
}
break;
};
}
HEAP32[($23_1 << 2) + $29_1 >> 2] = $5_1;
break block2;
}
HEAP32[($23_1 << 2) + $29_1 >> 2] = $5_1 - $18_1;
$14_1 = ($5_1 - $24_1 | 0) - 2 | 0;
if ($18_1 & 3) {
$13_1 = $30_1 & 3;
$6_1 = $6_1 & 3;
while (1) {
$4_1 = HEAPU8[$10_1 | 0];
$5_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $5_1;
$33_1 = 0;
} else {
$33_1 = 1 << $5_1;
$4_1 = $33_1 - 1 & 1 >>> 32 - $5_1;
}
$19_1 = $33_1 | $19_1;
$17_1 = $4_1 | $17_1;
$10_1 = $10_1 - 1 | 0;
$13_1 = $13_1 - 1 | 0;
if ($13_1) {
continue
}
break;
};
$18_1 = $18_1 - $6_1 | 0;
}
$12_1 = $12_1 | $22_1;
$15_1 = $11_1 | $15_1;
if ($14_1 >>> 0 < 3) {
break block2
}
$18_1 = $18_1 - 4 | 0;
while (1) {
$10_1 = $16_1 + $18_1 | 0;
$4_1 = HEAPU8[$10_1 | 0];
$5_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $5_1;
$6_1 = 0;
} else {
$6_1 = 1 << $5_1;
$4_1 = $6_1 - 1 & 1 >>> 32 - $5_1;
}
$5_1 = $4_1;
$4_1 = HEAPU8[$10_1 + 1 | 0];
$11_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $11_1;
$13_1 = 0;
} else {
$14_1 = 1 << $11_1;
$4_1 = $14_1 - 1 & 1 >>> 32 - $11_1;
$13_1 = $14_1;
}
$11_1 = $4_1;
$4_1 = HEAPU8[$10_1 + 2 | 0];
$14_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $14_1;
$22_1 = 0;
} else {
$22_1 = 1 << $14_1;
$4_1 = $22_1 - 1 & 1 >>> 32 - $14_1;
}
$24_1 = $22_1;
$14_1 = $4_1;
$4_1 = HEAPU8[$10_1 + 3 | 0];
$10_1 = $4_1 & 31;
$22_1 = $6_1;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $10_1;
$6_1 = 0;
} else {
$6_1 = 1 << $10_1;
$4_1 = $6_1 - 1 & 1 >>> 32 - $10_1;
}
$19_1 = $22_1 | ($6_1 | $19_1 | $24_1 | $13_1);
$17_1 = $4_1 | $17_1 | $14_1 | $11_1 | $5_1;
$18_1 = $18_1 - 4 | 0;
if (($18_1 | 0) != -4) {
continue
}
break;
};
}
$28_1 = $28_1 + $40_1 | 0;
$32_1 = $32_1 + 16 | 0;
$16_1 = $16_1 + 16 | 0;
$23_1 = $23_1 + 1 | 0;
if (($23_1 | 0) != ($27_1 | 0)) {
continue
}
break;
};
$41_1 = $28_1 + 2023 | 0;
}
$24_1 = $34_1 | $36_1;
$23_1 = $7_1 | $35_1;
$5_1 = $26_1 & 31;
if (($26_1 & 63) >>> 0 >= 32) {
$4_1 = 8 << $5_1;
$28_1 = 0;
} else {
$4_1 = (1 << $5_1) - 1 & 8 >>> 32 - $5_1;
$28_1 = 8 << $5_1;
}
$5_1 = $4_1;
$32_1 = HEAPU8[$2_1 + 250 | 0];
block8 : {
if (!$32_1) {
break block8
}
$18_1 = $32_1 & 3;
block10 : {
if ($32_1 >>> 0 < 4) {
$13_1 = 0;
break block10;
}
$10_1 = $2_1 + 163 | 0;
$13_1 = $32_1 & 252;
$6_1 = $13_1;
while (1) {
$4_1 = HEAPU8[$10_1 | 0];
$11_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $11_1;
$7_1 = 0;
} else {
$7_1 = 1 << $11_1;
$4_1 = $7_1 - 1 & 1 >>> 32 - $11_1;
}
$16_1 = $7_1;
$11_1 = $4_1;
$4_1 = HEAPU8[$10_1 - 1 | 0];
$14_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $14_1;
$7_1 = 0;
} else {
$7_1 = 1 << $14_1;
$4_1 = $7_1 - 1 & 1 >>> 32 - $14_1;
}
$30_1 = $7_1;
$14_1 = $4_1;
$4_1 = HEAPU8[$10_1 - 2 | 0];
$7_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $7_1;
$22_1 = 0;
} else {
$22_1 = 1 << $7_1;
$4_1 = $22_1 - 1 & 1 >>> 32 - $7_1;
}
$26_1 = $22_1;
$7_1 = $4_1;
$33_1 = $16_1;
$4_1 = HEAPU8[$10_1 - 3 | 0];
$16_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $16_1;
$22_1 = 0;
} else {
$22_1 = 1 << $16_1;
$4_1 = $22_1 - 1 & 1 >>> 32 - $16_1;
}
$31_1 = $33_1 | ($22_1 | $31_1 | $26_1 | $30_1);
$25_1 = $4_1 | $25_1 | $7_1 | $14_1 | $11_1;
$10_1 = $10_1 + 4 | 0;
$6_1 = $6_1 - 4 | 0;
if ($6_1) {
continue
}
break;
};
}
if (!$18_1) {
break block8
}
$10_1 = ($2_1 + $13_1 | 0) + 160 | 0;
while (1) {
$4_1 = HEAPU8[$10_1 | 0];
$11_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $11_1;
$6_1 = 0;
} else {
$6_1 = 1 << $11_1;
$4_1 = $6_1 - 1 & 1 >>> 32 - $11_1;
}
$31_1 = $6_1 | $31_1;
$25_1 = $4_1 | $25_1;
$10_1 = $10_1 + 1 | 0;
$18_1 = $18_1 - 1 | 0;
if ($18_1) {
continue
}
break;
};
}
$28_1 = $24_1 | $28_1;
$14_1 = $5_1 | $23_1;
$36_1 = HEAPU8[$0 + 4 | 0];
block12 : {
if (($36_1 | 0) == 1) {
$23_1 = $8 | $20_1;
$13_1 = $12_1 | $23_1;
$19_1 = $19_1 | $13_1;
$5_1 = $9_1 | $21_1;
$11_1 = $15_1 | $5_1;
$17_1 = $17_1 | $11_1;
break block12;
}
$5_1 = $20_1 | (($9_1 & 3) << 30 | $20_1 >>> 2);
$9_1 = $9_1 | $9_1 >>> 2;
$4_1 = $9_1 >>> 1 | 0;
$11_1 = __wasm_i64_mul(($5_1 | (($9_1 & 1) << 31 | $5_1 >>> 1)) & 286331153, ($4_1 | $9_1) & 286331153, 15, 0);
$10_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $21_1 | $21_1 >>> 2;
$4_1 = $5_1 >>> 1 | 0;
$9_1 = $8 | (($21_1 & 3) << 30 | $8 >>> 2);
$8 = __wasm_i64_mul((($5_1 & 1) << 31 | $9_1 >>> 1 | $9_1) & 286331153, ($4_1 | $5_1) & 286331153, 15, 0);
$21_1 = i64toi32_i32$HIGH_BITS;
$4_1 = $21_1 | $10_1;
$5_1 = $4_1;
$23_1 = $8 | $11_1;
$10_1 = $23_1;
$11_1 = $12_1 | (($15_1 & 3) << 30 | $12_1 >>> 2);
$15_1 = $15_1 | $15_1 >>> 2;
$4_1 = $15_1 >>> 1 | 0;
$13_1 = __wasm_i64_mul(($11_1 | (($15_1 & 1) << 31 | $11_1 >>> 1)) & 286331153, ($4_1 | $15_1) & 286331153, 15, 0) | $10_1;
$4_1 = i64toi32_i32$HIGH_BITS | $5_1;
$11_1 = $4_1;
$9_1 = $4_1;
$10_1 = $17_1 | $17_1 >>> 2;
$4_1 = $10_1 >>> 1 | 0;
$15_1 = $19_1 | (($17_1 & 3) << 30 | $19_1 >>> 2);
$19_1 = __wasm_i64_mul((($10_1 & 1) << 31 | $15_1 >>> 1 | $15_1) & 286331153, ($4_1 | $10_1) & 286331153, 15, 0) | $13_1;
$17_1 = i64toi32_i32$HIGH_BITS | $9_1;
$15_1 = $25_1 | $25_1 >>> 2;
$4_1 = $15_1 >>> 1 | 0;
$9_1 = $31_1 | (($25_1 & 3) << 30 | $31_1 >>> 2);
$31_1 = __wasm_i64_mul((($15_1 & 1) << 31 | $9_1 >>> 1 | $9_1) & 286331153, ($4_1 | $15_1) & 286331153, 15, 0);
$25_1 = i64toi32_i32$HIGH_BITS;
}
$39_1 = $3_1 + 1332 | 0;
$42_1 = $2_1 + 232 | 0;
$9_1 = $17_1;
$4_1 = $9_1 >>> 4 | 0;
$33_1 = $28_1 | (($9_1 & 15) << 28 | $19_1 >>> 4);
$17_1 = $4_1 | $14_1;
$22_1 = $28_1 | (($5_1 & 15) << 28 | $23_1 >>> 4);
$15_1 = $14_1 | $5_1 >>> 4;
$34_1 = $28_1 | (($21_1 & 15) << 28 | $8 >>> 4);
$21_1 = $14_1 | $21_1 >>> 4;
$43_1 = $28_1 | (($11_1 & 15) << 28 | $13_1 >>> 4);
$11_1 = $14_1 | $11_1 >>> 4;
$9_1 = $9_1 | $25_1;
$4_1 = $9_1 >>> 4 | 0;
$44_1 = $28_1 | (($9_1 & 15) << 28 | ($19_1 | $31_1) >>> 4);
$31_1 = $4_1 | $14_1;
if (($27_1 | 0) > 0) {
$46_1 = $1_1 + 168 | 0;
$47_1 = $1_1 + 56 | 0;
$38_1 = $34_1 ^ -1;
$25_1 = $21_1 ^ -1;
$48_1 = $2_1 + 240 | 0;
$8 = $2_1;
$30_1 = 0;
while (1) {
$6_1 = HEAPU8[$30_1 + $48_1 | 0];
if ($6_1) {
$9_1 = $38_1;
$13_1 = ($30_1 << 4) + $2_1 | 0;
$5_1 = HEAPU8[$13_1 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $25_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $25_1) << 32 - $4_1 | $9_1 >>> $4_1
}
$27_1 = $4_1 & 1;
$16_1 = ($30_1 << 2) + $29_1 | 0;
if (($6_1 | 0) != 1) {
$18_1 = $6_1 - 1 | 0;
$10_1 = $8;
while (1) {
$9_1 = $10_1 + 1 | 0;
$4_1 = HEAPU8[$9_1 | 0];
$7_1 = $4_1;
block17 : {
if ($36_1) {
$5_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 16 << $5_1;
$23_1 = 0;
} else {
$4_1 = (1 << $5_1) - 1 & 16 >>> 32 - $5_1;
$23_1 = 16 << $5_1;
}
break block17;
}
$4_1 = (($4_1 & 252) >>> 2 | 0) + 1 | 0;
$4_1 = $4_1 << 2;
$5_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 15 << $5_1;
$23_1 = 0;
} else {
$4_1 = (1 << $5_1) - 1 & 15 >>> 32 - $5_1;
$23_1 = 15 << $5_1;
}
}
$5_1 = $4_1;
$12_1 = $27_1;
$27_1 = $38_1;
$4_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$20_1 = $25_1 >>> $4_1 | 0
} else {
$20_1 = ((1 << $4_1) - 1 & $25_1) << 32 - $4_1 | $27_1 >>> $4_1
}
$5_1 = $5_1 ^ -1;
$7_1 = $23_1 ^ -1;
$10_1 = HEAPU8[$10_1 | 0];
$4_1 = $10_1 & 31;
if (($10_1 & 63) >>> 0 >= 32) {
$4_1 = $5_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $5_1) << 32 - $4_1 | $7_1 >>> $4_1
}
$27_1 = $12_1 + ($20_1 & $4_1 & 1) | 0;
$10_1 = $9_1;
$18_1 = $18_1 - 1 | 0;
if ($18_1) {
continue
}
break;
};
}
$40_1 = HEAP32[$16_1 >> 2];
$35_1 = 0;
$23_1 = 0;
$5_1 = 0;
$18_1 = $27_1;
$16_1 = 0;
while (1) {
$19_1 = $6_1 - 1 | 0;
$7_1 = HEAPU8[$13_1 | 0];
$37_1 = $7_1 >>> 2 | 0;
$26_1 = $37_1 - 1 | 0;
block19 : {
if ($36_1) {
$9_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$4_1 = 16 << $9_1;
$20_1 = 0;
} else {
$4_1 = (1 << $9_1) - 1 & 16 >>> 32 - $9_1;
$20_1 = 16 << $9_1;
}
break block19;
}
$4_1 = $37_1 + 1 | 0;
$4_1 = $4_1 << 2;
$9_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 15 << $9_1;
$20_1 = 0;
} else {
$4_1 = (1 << $9_1) - 1 & 15 >>> 32 - $9_1;
$20_1 = 15 << $9_1;
}
}
$9_1 = $4_1;
$10_1 = $7_1 & 3;
$24_1 = $39_1 + ($10_1 << 2) | 0;
$4_1 = HEAP32[$24_1 >> 2];
HEAP32[$24_1 >> 2] = $4_1 + 4;
$10_1 = (Math_imul($10_1, 266) + $3_1 | 0) + ($4_1 << 1) | 0;
$45_1 = ($6_1 | 0) <= ($40_1 | 0);
HEAP16[$10_1 >> 1] = $45_1 | Math_imul($26_1, 6) + (($19_1 | 0) >= 5 ? 5 : $19_1) << 1;
$6_1 = $34_1;
$4_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$4_1 = $21_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $21_1) << 32 - $4_1 | $6_1 >>> $4_1
}
$12_1 = $4_1 & 1;
$6_1 = $28_1;
$4_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$4_1 = $14_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $14_1) << 32 - $4_1 | $6_1 >>> $4_1
}
$24_1 = $4_1 & 1;
$6_1 = $12_1 + $24_1 | 0;
$4_1 = $6_1 >>> 0 < $24_1 >>> 0;
$12_1 = $6_1;
$24_1 = $22_1;
$6_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$6_1 = $15_1 >>> $6_1 | 0
} else {
$6_1 = ((1 << $6_1) - 1 & $15_1) << 32 - $6_1 | $24_1 >>> $6_1
}
$24_1 = $6_1 & 1;
$6_1 = $12_1 + $24_1 | 0;
$24_1 = $6_1 >>> 0 < $24_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$4_1 = $7_1 & 252;
$12_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = -1 << $12_1;
$12_1 = 0;
} else {
$4_1 = (1 << $12_1) - 1 & -1 >>> 32 - $12_1;
$12_1 = -1 << $12_1;
$4_1 = $4_1 | $12_1;
}
$49_1 = ($12_1 ^ -1) & $23_1 | ($4_1 ^ -1) & $5_1 ? 3 : 4;
$4_1 = $7_1 & 3;
$12_1 = $4_1;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 286331153 << $4_1;
$12_1 = 0;
} else {
$4_1 = (1 << $12_1) - 1 & 286331153 >>> 32 - $12_1;
$12_1 = 286331153 << $12_1;
$4_1 = $4_1 | $12_1;
}
$50_1 = $12_1;
$12_1 = $4_1;
$51_1 = Math_imul($26_1, 5);
$26_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$4_1 = -1 << $26_1;
$26_1 = 0;
} else {
$4_1 = (1 << $26_1) - 1 & -1 >>> 32 - $26_1;
$26_1 = -1 << $26_1;
$4_1 = $4_1 | $26_1;
}
$26_1 = $49_1 - (($23_1 & (($26_1 ^ -1) & $50_1) | $5_1 & (($4_1 ^ -1) & $12_1)) != 0) | 0;
$12_1 = $20_1;
$20_1 = $16_1 & 255;
$4_1 = $20_1 & 31;
if (($20_1 & 63) >>> 0 >= 32) {
$4_1 = $9_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $9_1) << 32 - $4_1 | $12_1 >>> $4_1
}
$12_1 = $16_1 & 255 ? (!($4_1 & 1) ? $26_1 : 1) : 0;
HEAP16[$10_1 + 2 >> 1] = (($51_1 + $12_1 << 2) + $6_1 | 0) + 156;
$9_1 = $7_1 << 1;
$16_1 = $42_1 + ($9_1 & 6) | 0;
$4_1 = $37_1 >>> 0 <= HEAPU8[$16_1 | 0];
$20_1 = HEAPU8[$4_1 + ($9_1 + $47_1 | 0) | 0];
$4_1 = $37_1 + (HEAPU8[$4_1 + $16_1 | 0] ^ -1) | 0;
$9_1 = ($4_1 | 0) >= 6 ? 6 : $4_1;
$18_1 = $18_1 - (!$24_1 & $6_1 >>> 0 < 2 & ($12_1 | 0) != 1) | 0;
$4_1 = Math_imul($45_1 ? ($12_1 >>> 0 >= 2 ? 2 : $12_1) : (($18_1 | 0) >= 2 ? 2 : $18_1) + 3 | 0, 7);
HEAP16[$10_1 + 4 >> 1] = ($20_1 + Math_imul($9_1 + $4_1 | 0, 10) | 0) + 705;
$24_1 = HEAPU8[$7_1 + $46_1 | 0];
$9_1 = $4_1;
$16_1 = $33_1;
$4_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$4_1 = $17_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $17_1) << 32 - $4_1 | $16_1 >>> $4_1
}
$26_1 = $4_1 & 1;
$16_1 = $43_1;
$4_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$4_1 = $11_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $11_1) << 32 - $4_1 | $16_1 >>> $4_1
}
$20_1 = $4_1 & 1;
$16_1 = $26_1 + $20_1 | 0;
$4_1 = $16_1;
$20_1 = $44_1;
$16_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$7_1 = $31_1 >>> $16_1 | 0
} else {
$7_1 = ((1 << $16_1) - 1 & $31_1) << 32 - $16_1 | $20_1 >>> $16_1
}
$16_1 = $7_1 & 1;
$7_1 = $4_1 + $16_1 | 0;
$4_1 = $6_1 + $7_1 | 0;
HEAP16[$10_1 + 6 >> 1] = (Math_imul($4_1 + $9_1 | 0, 11) + $24_1 | 0) + 1265;
$35_1 = ($12_1 >>> 0 > 1) + $35_1 | 0;
$16_1 = HEAPU8[$13_1 | 0];
$4_1 = $16_1;
$9_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $9_1;
$6_1 = 0;
} else {
$6_1 = 1 << $9_1;
$4_1 = $6_1 - 1 & 1 >>> 32 - $9_1;
}
$23_1 = $6_1 | $23_1;
$5_1 = $4_1 | $5_1;
$13_1 = $13_1 + 1 | 0;
$6_1 = $19_1;
if ($6_1) {
continue
}
break;
};
$4_1 = HEAP32[$3_1 + 1348 >> 2];
HEAP32[$3_1 + 1348 >> 2] = $4_1 + 1;
HEAP16[(($4_1 << 1) + $3_1 | 0) + 1064 >> 1] = ((Math_imul(($35_1 | 0) >= 3 ? 3 : $35_1, 5) + (($27_1 | 0) >= 4 ? 4 : $27_1) << 2) + (($40_1 | 0) >= 4 ? 4 : $40_1) | 0) + 1942;
$27_1 = HEAP32[$0 >> 2];
}
$8 = $8 + 16 | 0;
$30_1 = $30_1 + 1 | 0;
if (($30_1 | 0) < ($27_1 | 0)) {
continue
}
break;
};
}
$4_1 = $29_1 + 48 | 0;
HEAP32[$4_1 + 56 >> 2] = 0;
$0 = $29_1 + 96 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $29_1 + 88 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $29_1 + 80 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $29_1 + 72 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $4_1 + 16 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$29_1 + 56 >> 2] = 0;
HEAP32[$29_1 + 60 >> 2] = 0;
HEAP32[$29_1 + 48 >> 2] = 0;
HEAP32[$29_1 + 52 >> 2] = 0;
if ($32_1) {
$13_1 = $32_1 - 1 | 0;
$27_1 = $1_1 + 168 | 0;
$16_1 = $1_1 + 56 | 0;
$10_1 = 160;
$23_1 = 0;
$5_1 = 0;
while (1) {
$6_1 = HEAPU8[$2_1 + $10_1 | 0];
block22 : {
if ($36_1) {
$24_1 = $6_1 >>> 2 | 0;
$0 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$4_1 = 16 << $0;
$20_1 = 0;
} else {
$4_1 = (1 << $0) - 1 & 16 >>> 32 - $0;
$20_1 = 16 << $0;
}
break block22;
}
$24_1 = $6_1 >>> 2 | 0;
$0 = $24_1 + 1 | 0;
$4_1 = $0 << 2;
$0 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 15 << $0;
$20_1 = 0;
} else {
$4_1 = (1 << $0) - 1 & 15 >>> 32 - $0;
$20_1 = 15 << $0;
}
}
$9_1 = $4_1;
$4_1 = $6_1 & 3;
$25_1 = $39_1 + ($4_1 << 2) | 0;
$0 = HEAP32[$25_1 >> 2];
HEAP32[$25_1 >> 2] = $0 + 5;
$0 = (Math_imul($4_1, 266) + $3_1 | 0) + ($0 << 1) | 0;
$18_1 = ($13_1 | 0) >= 19 ? 19 : $13_1;
$8 = HEAPU8[$18_1 + 526272 | 0];
HEAP16[$0 >> 1] = ($8 + Math_imul($24_1, 9) | 0) + 407;
$25_1 = $5_1;
$5_1 = $23_1;
$4_1 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$4_1 = $25_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $25_1) << 32 - $4_1 | $5_1 >>> $4_1
}
$7_1 = $4_1 & 1;
$8 = $8 << 3;
$5_1 = $34_1;
$4_1 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$4_1 = $21_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $21_1) << 32 - $4_1 | $5_1 >>> $4_1
}
$12_1 = $4_1 & 1;
$5_1 = $28_1;
$4_1 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$4_1 = $14_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $14_1) << 32 - $4_1 | $5_1 >>> $4_1
}
$19_1 = $4_1 & 1;
$5_1 = $12_1 + $19_1 | 0;
$4_1 = $5_1;
$19_1 = $22_1;
$5_1 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$5_1 = $15_1 >>> $5_1 | 0
} else {
$5_1 = ((1 << $5_1) - 1 & $15_1) << 32 - $5_1 | $19_1 >>> $5_1
}
$19_1 = $5_1 & 1;
$5_1 = $4_1 + $19_1 | 0;
$4_1 = (($5_1 << 1) + $8 | 0) + 633 | 0;
$4_1 = $4_1 + $7_1 | 0;
HEAP16[$0 + 4 >> 1] = $4_1;
$4_1 = $6_1 & 3;
$8 = $4_1;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = 286331153 << $4_1;
$8 = 0;
} else {
$4_1 = (1 << $8) - 1 & 286331153 >>> 32 - $8;
$8 = 286331153 << $8;
$4_1 = $4_1 | $8;
}
$7_1 = $8;
$8 = $4_1;
$12_1 = $7_1;
$7_1 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$4_1 = -1 << $7_1;
$7_1 = 0;
} else {
$4_1 = (1 << $7_1) - 1 & -1 >>> 32 - $7_1;
$7_1 = -1 << $7_1;
$4_1 = $4_1 | $7_1;
}
$7_1 = $23_1 & ($12_1 & ($7_1 ^ -1));
$4_1 = $25_1 & (($4_1 ^ -1) & $8);
$19_1 = $4_1;
$8 = $4_1 | $7_1 ? 534 : 533;
$4_1 = $4_1 + 2147483647 | 0;
$12_1 = $7_1 - 1 | 0;
$4_1 = ($12_1 | 0) != -1 ? $4_1 + 1 | 0 : $4_1;
$38_1 = $8;
$8 = $7_1 & $12_1;
$4_1 = $4_1 & $19_1;
$19_1 = $38_1 + (($8 | $4_1) != 0) | 0;
$7_1 = $4_1;
$4_1 = $4_1 - 1 | 0;
$12_1 = $8 - 1 | 0;
$4_1 = ($12_1 | 0) != -1 ? $4_1 + 1 | 0 : $4_1;
$12_1 = (($8 & $12_1 | $4_1 & $7_1) != 0) + $19_1 | 0;
$9_1 = ($29_1 + 48 | 0) + (__wasm_ctz_i64($20_1, $9_1) + 252 & 255) | 0;
$4_1 = HEAPU8[$9_1 - 4 | 0];
$8 = ($10_1 - $4_1 | 0) - 159 | 0;
$7_1 = Math_imul(HEAPU8[($4_1 ? (($8 | 0) >= 8 ? 8 : $8) : 0) + 526292 | 0], 5);
$4_1 = HEAPU8[$9_1 + 4 | 0];
$8 = ($10_1 - $4_1 | 0) - 159 | 0;
HEAP16[$0 + 2 >> 1] = $12_1 + ($7_1 + HEAPU8[($4_1 ? (($8 | 0) >= 8 ? 8 : $8) : 0) + 526292 | 0] << 2);
$8 = $6_1 << 1;
$7_1 = $42_1 + ($8 & 6) | 0;
$4_1 = HEAPU8[$7_1 | 0] >= $24_1 >>> 0;
$20_1 = HEAPU8[$4_1 + ($8 + $16_1 | 0) | 0];
$4_1 = (HEAPU8[$4_1 + $7_1 | 0] ^ -1) + $24_1 | 0;
$8 = ($4_1 | 0) >= 6 ? 6 : $4_1;
$4_1 = $18_1 - 4 >>> 0 < 16 ? 49 : 42;
HEAP16[$0 + 6 >> 1] = ($20_1 + Math_imul($8 + $4_1 | 0, 10) | 0) + 705;
HEAP8[$9_1 | 0] = $10_1 - 159;
$9_1 = $4_1;
$8 = $33_1;
$4_1 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$4_1 = $17_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $17_1) << 32 - $4_1 | $8 >>> $4_1
}
$20_1 = $4_1 & 1;
$8 = $43_1;
$4_1 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$4_1 = $11_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $11_1) << 32 - $4_1 | $8 >>> $4_1
}
$7_1 = $4_1 & 1;
$8 = $20_1 + $7_1 | 0;
$4_1 = $8;
$7_1 = $44_1;
$8 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$8 = $31_1 >>> $8 | 0
} else {
$8 = ((1 << $8) - 1 & $31_1) << 32 - $8 | $7_1 >>> $8
}
$7_1 = $8 & 1;
$8 = $4_1 + $7_1 | 0;
$4_1 = $5_1 + $8 | 0;
HEAP16[$0 + 8 >> 1] = (HEAPU8[$6_1 + $27_1 | 0] + Math_imul($4_1 + $9_1 | 0, 11) | 0) + 1265;
$10_1 = $10_1 + 1 | 0;
$0 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $0;
$5_1 = 0;
} else {
$5_1 = 1 << $0;
$4_1 = $5_1 - 1 & 1 >>> 32 - $0;
}
$23_1 = $5_1 | $23_1;
$5_1 = $4_1 | $25_1;
$13_1 = $13_1 - 1 | 0;
if (($13_1 | 0) != -1) {
continue
}
break;
};
}
$2_1 = $15_1 & HEAP32[$1_1 + 228 >> 2];
$17_1 = $2_1;
$19_1 = $22_1 & HEAP32[$1_1 + 224 >> 2];
if ($2_1 | $19_1) {
while (1) {
$0 = __wasm_ctz_i64($19_1, $17_1);
$2_1 = HEAPU8[$0 + $1_1 | 0];
$9_1 = $0 & 3;
$5_1 = $39_1 + ($9_1 << 2) | 0;
$4_1 = HEAP32[$5_1 >> 2];
HEAP32[$5_1 >> 2] = $4_1 + 1;
$9_1 = (Math_imul($9_1, 266) + $3_1 | 0) + ($4_1 << 1) | 0;
$5_1 = $34_1;
$4_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$4_1 = $21_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $21_1) << 32 - $4_1 | $5_1 >>> $4_1
}
$6_1 = $4_1 & 1;
$5_1 = $28_1;
$4_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$4_1 = $14_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $14_1) << 32 - $4_1 | $5_1 >>> $4_1
}
$5_1 = $4_1 & 1;
$4_1 = $6_1 + $5_1 | 0;
$6_1 = $4_1;
$5_1 = $22_1;
$4_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$0 = $15_1 >>> $4_1 | 0
} else {
$0 = ((1 << $4_1) - 1 & $15_1) << 32 - $4_1 | $5_1 >>> $4_1
}
$0 = $6_1 + ($0 & 1) | 0;
HEAP16[$9_1 >> 1] = (($0 << 1) + $2_1 | 0) + 1906;
$4_1 = $17_1 - 1 | 0;
$0 = $19_1 - 1 | 0;
$2_1 = $17_1 & (($0 | 0) != -1 ? $4_1 + 1 | 0 : $4_1);
$17_1 = $2_1;
$19_1 = $0 & $19_1;
if ($2_1 | $19_1) {
continue
}
break;
}
}
$0 = HEAP32[$3_1 + 1348 >> 2];
HEAP32[$3_1 + 1348 >> 2] = $0 + 2;
$0 = ($0 << 1) + $3_1 | 0;
HEAP16[$0 + 1064 >> 1] = $41_1;
HEAP16[$0 + 1066 >> 1] = ($32_1 >>> 1 | 0) + 2053;
}

function $40($0) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0.0, $17_1 = 0, $18_1 = 0, $19_1 = 0;
$5_1 = global$0 - 16 | 0;
global$0 = $5_1;
HEAP32[$0 + 788 >> 2] = 0;
$17_1 = $0 + 780 | 0;
$1_1 = HEAP32[$0 + 768 >> 2];
$3_1 = $1_1 << 3;
block2 : {
if ($3_1 >>> 0 > HEAPU32[$0 + 784 >> 2]) {
if (!$11($17_1, $3_1, HEAP32[$0 + 8 >> 2])) {
$1_1 = 4;
break block2;
}
$1_1 = HEAP32[$0 + 768 >> 2];
}
if ($1_1) {
$6_1 = $1_1;
$15_1 = HEAP32[$0 + 744 >> 2];
$3_1 = 0;
while (1) {
$2_1 = $15_1 + Math_imul($4_1, 276) | 0;
if (!HEAPU8[$2_1 + 272 | 0]) {
$1_1 = HEAP32[$0 + 788 >> 2];
HEAP32[$0 + 788 >> 2] = $1_1 + 1;
$9_1 = $4_1 ^ -1;
$10_1 = HEAP32[$2_1 + 268 >> 2] + (HEAP32[$2_1 + 260 >> 2] + Math_imul(HEAP32[$2_1 + 264 >> 2], HEAP32[$0 + 32 >> 2]) | 0) | $3_1;
$11_1 = HEAP32[$0 + 780 >> 2];
block6 : {
if (!$1_1) {
$2_1 = 0;
break block6;
}
while (1) {
$13_1 = $1_1 - 1 | 0;
$2_1 = $13_1 >>> 1 | 0;
$7_1 = $11_1 + ($2_1 << 3) | 0;
$8 = HEAP32[$7_1 >> 2];
$7_1 = HEAP32[$7_1 + 4 >> 2];
if (($10_1 | 0) < ($7_1 | 0)) {
$14_1 = 1
} else {
$14_1 = $9_1 >>> 0 < $8 >>> 0 & ($10_1 | 0) <= ($7_1 | 0)
}
if (!$14_1) {
$2_1 = $1_1;
break block6;
}
$1_1 = $11_1 + ($1_1 << 3) | 0;
HEAP32[$1_1 >> 2] = $8;
HEAP32[$1_1 + 4 >> 2] = $7_1;
$1_1 = $2_1;
if ($13_1 >>> 0 > 1) {
continue
}
break;
};
}
$1_1 = $11_1 + ($2_1 << 3) | 0;
HEAP32[$1_1 >> 2] = $9_1;
HEAP32[$1_1 + 4 >> 2] = $10_1;
}
$4_1 = $4_1 + 1 | 0;
$3_1 = $4_1 ? $3_1 : $3_1 + 1 | 0;
if (($4_1 | 0) != ($6_1 | 0) | $3_1) {
continue
}
break;
};
}
$1_1 = HEAP32[$0 + 28 >> 2];
$3_1 = HEAP32[$0 + 788 >> 2];
$2_1 = HEAPU8[$0 + 804 | 0] | $1_1 >>> 0 < $3_1 >>> 0;
HEAP8[$0 + 804 | 0] = $2_1;
$11_1 = $1_1 >>> 0 > $3_1 >>> 0 ? $3_1 : $1_1;
if (!$11_1) {
$1_1 = $2_1 & 255 ? 2 : 3;
break block2;
}
$1_1 = $0 + 792 | 0;
block9 : {
$3_1 = Math_imul($11_1, 276);
if ($3_1 >>> 0 <= HEAPU32[$0 + 796 >> 2]) {
break block9
}
if ($11($1_1, $3_1, HEAP32[$0 + 8 >> 2])) {
break block9
}
$1_1 = 4;
break block2;
}
$7_1 = $0 + 744 | 0;
$6_1 = HEAP32[$1_1 >> 2];
$15_1 = 0;
while (1) {
$13_1 = HEAP32[$0 + 788 >> 2] - 1 | 0;
HEAP32[$0 + 788 >> 2] = $13_1;
$18_1 = Math_imul($15_1, 276) + $6_1 | 0;
$8 = HEAP32[$0 + 780 >> 2];
$1_1 = $8 + ($13_1 << 3) | 0;
$4_1 = HEAP32[$1_1 >> 2];
$9_1 = HEAP32[$1_1 + 4 >> 2];
$10_1 = HEAP32[$8 >> 2];
$1_1 = 0;
block10 : {
if ($13_1 >>> 0 < 2) {
break block10
}
$3_1 = 0;
$2_1 = 1;
while (1) {
$14_1 = $2_1;
$1_1 = $8 + ($2_1 << 3) | 0;
$2_1 = $1_1 + 8 | 0;
$12_1 = HEAP32[$2_1 >> 2];
$19_1 = HEAP32[$1_1 >> 2];
$2_1 = HEAP32[$2_1 + 4 >> 2];
$1_1 = HEAP32[$1_1 + 4 >> 2];
if (($2_1 | 0) < ($1_1 | 0)) {
$1_1 = 1
} else {
$1_1 = $12_1 >>> 0 < $19_1 >>> 0 & ($1_1 | 0) >= ($2_1 | 0)
}
$1_1 = $14_1 + $1_1 | 0;
$12_1 = ($1_1 << 3) + $8 | 0;
$2_1 = HEAP32[$12_1 >> 2];
$12_1 = HEAP32[$12_1 + 4 >> 2];
if (($9_1 | 0) > ($12_1 | 0)) {
$14_1 = 1
} else {
$14_1 = $2_1 >>> 0 < $4_1 >>> 0 & ($9_1 | 0) >= ($12_1 | 0)
}
if (!$14_1) {
$1_1 = $3_1;
break block10;
}
$3_1 = $8 + ($3_1 << 3) | 0;
HEAP32[$3_1 >> 2] = $2_1;
HEAP32[$3_1 + 4 >> 2] = $12_1;
$3_1 = $1_1;
$2_1 = $1_1 << 1 | 1;
if ($13_1 >>> 0 > $2_1 >>> 0) {
continue
}
break;
};
}
$1_1 = $8 + ($1_1 << 3) | 0;
HEAP32[$1_1 >> 2] = $4_1;
HEAP32[$1_1 + 4 >> 2] = $9_1;
$2($18_1, HEAP32[$7_1 >> 2] + Math_imul($10_1 ^ -1, 276) | 0, 276);
$15_1 = $15_1 + 1 | 0;
if (($15_1 | 0) != ($11_1 | 0)) {
continue
}
break;
};
$1_1 = HEAP32[$0 + 800 >> 2] - 1 | 0;
$3_1 = HEAP32[$0 + 772 >> 2];
if ($3_1) {
$7(HEAP32[$0 + 752 >> 2], $3_1 << 3)
}
HEAP32[$0 + 808 >> 2] = 0;
HEAP32[$0 + 768 >> 2] = 0;
HEAP32[$0 + 800 >> 2] = $1_1;
HEAP32[$0 + 788 >> 2] = 0;
$7($0 + 816 | 0, HEAP32[$0 + 812 >> 2] + 1 | 0);
if (!HEAP32[$0 + 16 >> 2]) {
$73($0 + 48 | 0, HEAP32[HEAP32[$0 + 4 >> 2] >> 2], HEAP32[$0 >> 2], $1_1)
}
$9_1 = Math_imul($11_1, 276) + $6_1 | 0;
while (1) {
$2_1 = HEAP32[$0 + 8 >> 2];
$1_1 = HEAP32[$2_1 + 52 >> 2] + 1 | 0;
HEAP32[$2_1 + 52 >> 2] = $1_1;
$3_1 = HEAPU8[$2_1 + 48 | 0];
block15 : {
if (($1_1 | 0) != 32) {
if (!($3_1 & 1)) {
break block15
}
$1_1 = 4;
break block2;
}
$1_1 = 4;
if ($3_1 & 1) {
break block2
}
HEAP32[$2_1 + 52 >> 2] = 0;
$16_1 = +fimport$0();
HEAPF64[$2_1 + 56 >> 3] = $16_1;
$3_1 = HEAPF64[$2_1 + 32 >> 3] <= $16_1;
HEAP8[$2_1 + 48 | 0] = $3_1;
block16 : {
if (!(HEAPF64[$2_1 + 64 >> 3] <= $16_1)) {
break block16
}
$4_1 = HEAP32[$2_1 + 40 >> 2];
if (!$4_1) {
break block16
}
HEAPF64[$2_1 + 64 >> 3] = $16_1 + .1;
$3_1 = FUNCTION_TABLE[$4_1 | 0](HEAP32[$2_1 + 44 >> 2]) | HEAPU8[$2_1 + 48 | 0];
HEAP8[$2_1 + 48 | 0] = $3_1;
if (!($3_1 & 1)) {
break block15
}
break block2;
}
if ($3_1) {
break block2
}
}
$1_1 = 4;
$3_1 = HEAP32[$2_1 >> 2];
$4_1 = HEAP32[$2_1 + 4 >> 2];
if (($3_1 & $4_1) == -1) {
break block2
}
$10_1 = HEAP32[$2_1 + 12 >> 2];
if (($10_1 | 0) == ($4_1 | 0) & HEAPU32[$2_1 + 8 >> 2] <= $3_1 >>> 0 | $4_1 >>> 0 > $10_1 >>> 0) {
break block2
}
if (!$71($7_1, 1, HEAP32[$0 + 8 >> 2])) {
break block2
}
$3_1 = (HEAP32[$0 + 788 >> 2] << 3) + 8 | 0;
if ($3_1 >>> 0 > HEAPU32[$0 + 784 >> 2]) {
if (!$11($17_1, $3_1, HEAP32[$0 + 8 >> 2])) {
break block2
}
}
$3_1 = $6_1 + 252 | 0;
$2_1 = HEAP32[$3_1 + 4 >> 2];
$1_1 = HEAP32[$0 + 760 >> 2] + (HEAP32[$0 + 776 >> 2] << 3) | 0;
HEAP32[$1_1 >> 2] = HEAP32[$3_1 >> 2];
HEAP32[$1_1 + 4 >> 2] = $2_1;
$1_1 = HEAP32[$0 + 776 >> 2] + 1 | 0;
HEAP32[$0 + 776 >> 2] = $1_1;
HEAP32[$5_1 + 12 >> 2] = 68108;
HEAP32[$5_1 + 8 >> 2] = $1_1;
$1_1 = HEAP32[$5_1 + 12 >> 2];
HEAP32[$5_1 >> 2] = HEAP32[$5_1 + 8 >> 2];
HEAP32[$5_1 + 4 >> 2] = $1_1;
$1_1 = $85($0, $6_1, $5_1);
if ($1_1) {
break block2
}
$6_1 = $6_1 + 276 | 0;
if ($9_1 >>> 0 > $6_1 >>> 0) {
continue
}
break;
};
$1_1 = 0;
}
global$0 = $5_1 + 16 | 0;
return $1_1;
}

function $41($0, $1_1, $2_1, $3_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
$2_1 = $2_1 | 0;
$3_1 = $3_1 | 0;
var $4_1 = 0, $5_1 = 0, $6_1 = 0;
$4_1 = Math_imul($3_1, 44);
$5_1 = $4_1 + 526304 | 0;
HEAP32[166106] = $5_1;
HEAP8[$4_1 + 526308 | 0] = $3_1;
HEAP32[$5_1 >> 2] = $2_1;
HEAP32[166104] = (Math_imul($1_1, 6e4) >>> 0) / 100;
HEAP32[166105] = 0;
block : {
if (!$6($0, 72)) {
break block
}
if (HEAPU8[664768]) {
break block
}
if (HEAP32[166191]) {
break block
}
if ($2_1 - 11 >>> 0 < 4294967286) {
break block
}
if ($2_1 >>> 0 <= 9) {
$1_1 = $2_1;
while (1) {
if (HEAPU8[$1_1 + 664843 | 0]) {
break block
}
$1_1 = $1_1 + 1 | 0;
if (($1_1 | 0) != 10) {
continue
}
break;
};
}
HEAP8[664432] = $3_1;
HEAP32[166107] = $2_1;
$7(664433, 327);
$2(664505, 664853, 160);
$0 = HEAPU8[664851] | HEAPU8[664852] << 8;
HEAP8[664753] = $0;
HEAP8[664754] = $0 >>> 8;
$0 = HEAPU8[664847] | HEAPU8[664848] << 8 | (HEAPU8[664849] << 16 | HEAPU8[664850] << 24);
$1_1 = HEAPU8[664843] | HEAPU8[664844] << 8 | (HEAPU8[664845] << 16 | HEAPU8[664846] << 24);
HEAP8[664745] = $1_1;
HEAP8[664746] = $1_1 >>> 8;
HEAP8[664747] = $1_1 >>> 16;
HEAP8[664748] = $1_1 >>> 24;
HEAP8[664749] = $0;
HEAP8[664750] = $0 >>> 8;
HEAP8[664751] = $0 >>> 16;
HEAP8[664752] = $0 >>> 24;
$0 = HEAPU8[665017] | HEAPU8[665018] << 8 | (HEAPU8[665019] << 16 | HEAPU8[665020] << 24);
$1_1 = HEAPU8[665013] | HEAPU8[665014] << 8 | (HEAPU8[665015] << 16 | HEAPU8[665016] << 24);
HEAP8[664737] = $1_1;
HEAP8[664738] = $1_1 >>> 8;
HEAP8[664739] = $1_1 >>> 16;
HEAP8[664740] = $1_1 >>> 24;
HEAP8[664741] = $0;
HEAP8[664742] = $0 >>> 8;
HEAP8[664743] = $0 >>> 16;
HEAP8[664744] = $0 >>> 24;
$4_1 = HEAPU8[664769];
HEAP8[664755] = $4_1;
$2(664665, 664771, $4_1);
$6_1 = 1;
$0 = HEAPU8[664770];
if ($0 >>> 0 <= $4_1 >>> 0) {
break block
}
$1_1 = HEAPU8[664756];
$3_1 = $0 - $4_1 & 3;
block3 : {
if (!$3_1) {
$2_1 = $0;
break block3;
}
$2_1 = $0;
while (1) {
HEAP8[($1_1 & 255) + 664433 | 0] = HEAPU8[$2_1 + 664770 | 0];
$1_1 = $1_1 + 1 | 0;
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 - 1 | 0;
if ($3_1) {
continue
}
break;
};
}
if ($4_1 - $0 >>> 0 <= 4294967292) {
while (1) {
HEAP8[($1_1 & 255) + 664433 | 0] = HEAPU8[$2_1 + 664770 | 0];
HEAP8[($1_1 + 1 & 255) + 664433 | 0] = HEAPU8[$2_1 + 664769 | 0];
HEAP8[($1_1 + 2 & 255) + 664433 | 0] = HEAPU8[$2_1 + 664768 | 0];
HEAP8[($1_1 + 3 & 255) + 664433 | 0] = HEAPU8[$2_1 + 664767 | 0];
$1_1 = $1_1 + 4 | 0;
$2_1 = $2_1 - 4 | 0;
if ($4_1 >>> 0 < $2_1 >>> 0) {
continue
}
break;
}
}
HEAP8[664756] = $1_1;
}
return $6_1 | 0;
}

function $42($0, $1_1) {
$0 = $0 | 0;
$1_1 = +$1_1;
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0.0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
$2_1 = global$0 - 480 | 0;
global$0 = $2_1;
$9_1 = +fimport$0();
$3_1 = $2_1 + 52 | 0;
HEAP8[$3_1 | 0] = 0;
HEAP8[$3_1 + 1 | 0] = 0;
HEAP8[$3_1 + 2 | 0] = 0;
HEAP8[$3_1 + 3 | 0] = 0;
HEAP8[$2_1 + 49 | 0] = 0;
HEAP8[$2_1 + 50 | 0] = 0;
HEAP8[$2_1 + 51 | 0] = 0;
HEAP8[$2_1 + 52 | 0] = 0;
HEAP8[$2_1 + 48 | 0] = $1_1 <= 0.0;
HEAP32[$2_1 + 40 >> 2] = 0;
HEAP32[$2_1 + 44 >> 2] = 0;
HEAP32[$2_1 + 28 >> 2] = 0;
HEAP32[$2_1 + 16 >> 2] = 0;
HEAP32[$2_1 + 20 >> 2] = 0;
HEAP32[$2_1 + 8 >> 2] = $0;
HEAP32[$2_1 + 12 >> 2] = 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAPF64[$2_1 + 56 >> 3] = $9_1;
HEAPF64[$2_1 + 32 >> 3] = $1_1 + $9_1;
HEAP32[$2_1 + 24 >> 2] = Math_imul($0, 52) + 8388608;
HEAPF64[$2_1 + 64 >> 3] = $9_1 + .1;
$8 = HEAP32[166106];
block : {
if (HEAPU8[664768]) {
break block
}
if (HEAP32[166191]) {
break block
}
$3_1 = HEAP32[$8 >> 2];
if ($3_1 - 11 >>> 0 < 4294967286) {
break block
}
$4_1 = HEAPU8[$8 + 4 | 0];
if ($3_1 >>> 0 <= 9) {
$0 = $3_1;
while (1) {
if (HEAPU8[$0 + 664843 | 0]) {
break block
}
$0 = $0 + 1 | 0;
if (($0 | 0) != 10) {
continue
}
break;
};
}
HEAP8[$2_1 + 152 | 0] = $4_1;
HEAP32[$2_1 + 148 >> 2] = $3_1;
$6_1 = $7($2_1 + 153 | 0, 327);
$2($2_1 + 225 | 0, 664853, 160);
$0 = $2_1 + 473 | 0;
$3_1 = HEAPU8[664851] | HEAPU8[664852] << 8;
HEAP8[$0 | 0] = $3_1;
HEAP8[$0 + 1 | 0] = $3_1 >>> 8;
$0 = HEAPU8[664847] | HEAPU8[664848] << 8 | (HEAPU8[664849] << 16 | HEAPU8[664850] << 24);
$3_1 = HEAPU8[664843] | HEAPU8[664844] << 8 | (HEAPU8[664845] << 16 | HEAPU8[664846] << 24);
HEAP8[$2_1 + 465 | 0] = $3_1;
HEAP8[$2_1 + 466 | 0] = $3_1 >>> 8;
HEAP8[$2_1 + 467 | 0] = $3_1 >>> 16;
HEAP8[$2_1 + 468 | 0] = $3_1 >>> 24;
HEAP8[$2_1 + 469 | 0] = $0;
HEAP8[$2_1 + 470 | 0] = $0 >>> 8;
HEAP8[$2_1 + 471 | 0] = $0 >>> 16;
HEAP8[$2_1 + 472 | 0] = $0 >>> 24;
$0 = HEAPU8[665017] | HEAPU8[665018] << 8 | (HEAPU8[665019] << 16 | HEAPU8[665020] << 24);
$3_1 = HEAPU8[665013] | HEAPU8[665014] << 8 | (HEAPU8[665015] << 16 | HEAPU8[665016] << 24);
HEAP8[$2_1 + 457 | 0] = $3_1;
HEAP8[$2_1 + 458 | 0] = $3_1 >>> 8;
HEAP8[$2_1 + 459 | 0] = $3_1 >>> 16;
HEAP8[$2_1 + 460 | 0] = $3_1 >>> 24;
HEAP8[$2_1 + 461 | 0] = $0;
HEAP8[$2_1 + 462 | 0] = $0 >>> 8;
HEAP8[$2_1 + 463 | 0] = $0 >>> 16;
HEAP8[$2_1 + 464 | 0] = $0 >>> 24;
$5_1 = HEAPU8[664769];
HEAP8[$2_1 + 475 | 0] = $5_1;
$2($2_1 + 385 | 0, 664771, $5_1);
$4_1 = HEAPU8[664770];
if ($4_1 >>> 0 <= $5_1 >>> 0) {
break block
}
$0 = HEAPU8[$2_1 + 476 | 0];
$7_1 = $4_1 - $5_1 & 3;
block3 : {
if (!$7_1) {
$3_1 = $4_1;
break block3;
}
$3_1 = $4_1;
while (1) {
HEAP8[$6_1 + ($0 & 255) | 0] = HEAPU8[$3_1 + 664770 | 0];
$0 = $0 + 1 | 0;
$3_1 = $3_1 - 1 | 0;
$7_1 = $7_1 - 1 | 0;
if ($7_1) {
continue
}
break;
};
}
if ($5_1 - $4_1 >>> 0 <= 4294967292) {
while (1) {
HEAP8[$6_1 + ($0 & 255) | 0] = HEAPU8[$3_1 + 664770 | 0];
HEAP8[$6_1 + ($0 + 1 & 255) | 0] = HEAPU8[$3_1 + 664769 | 0];
HEAP8[$6_1 + ($0 + 2 & 255) | 0] = HEAPU8[$3_1 + 664768 | 0];
HEAP8[$6_1 + ($0 + 3 & 255) | 0] = HEAPU8[$3_1 + 664767 | 0];
$0 = $0 + 4 | 0;
$3_1 = $3_1 - 4 | 0;
if ($5_1 >>> 0 < $3_1 >>> 0) {
continue
}
break;
}
}
HEAP8[$2_1 + 476 | 0] = $0;
}
$1_1 = +fimport$0();
$7_1 = $2_1 + 120 | 0;
$0 = $7_1;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$2_1 + 112 >> 2] = 0;
HEAP32[$2_1 + 116 >> 2] = 0;
HEAP32[$2_1 + 96 >> 2] = 67108864;
HEAP32[$2_1 + 100 >> 2] = 0;
HEAP32[$2_1 + 88 >> 2] = 0;
HEAP32[$2_1 + 92 >> 2] = 0;
HEAP32[$2_1 + 80 >> 2] = -1;
HEAP32[$2_1 + 84 >> 2] = -1;
HEAP32[$2_1 + 72 >> 2] = 0;
HEAP32[$2_1 + 76 >> 2] = 0;
HEAPF64[$2_1 + 128 >> 3] = $1_1;
HEAPF64[$2_1 + 104 >> 3] = $1_1 + Infinity;
HEAPF64[$2_1 + 136 >> 3] = $1_1 + .1;
$12_1 = $34($2_1 + 148 | 0, $8 + 8 | 0, HEAP32[$8 + 36 >> 2], $2_1 + 72 | 0, 665024);
$3_1 = HEAP32[$2_1 + 72 >> 2];
$10_1 = $3_1;
$5_1 = HEAP32[$2_1 + 8 >> 2];
$0 = HEAP32[$2_1 >> 2];
$4_1 = $5_1 - $0 | 0;
$6_1 = HEAP32[$2_1 + 76 >> 2];
$11_1 = HEAP32[$2_1 + 4 >> 2];
$5_1 = HEAP32[$2_1 + 12 >> 2] - ($11_1 + ($0 >>> 0 > $5_1 >>> 0) | 0) | 0;
$3_1 = ($6_1 | 0) == ($5_1 | 0) & $3_1 >>> 0 < $4_1 >>> 0 | $5_1 >>> 0 > $6_1 >>> 0;
$4_1 = $3_1 ? $10_1 : $4_1;
$3_1 = $11_1 + ($3_1 ? $6_1 : $5_1) | 0;
$10_1 = $0;
$0 = $0 + $4_1 | 0;
$3_1 = $10_1 >>> 0 > $0 >>> 0 ? $3_1 + 1 | 0 : $3_1;
HEAP32[$2_1 >> 2] = $0;
HEAP32[$2_1 + 4 >> 2] = $3_1;
$1_1 = +fimport$0();
HEAPF64[$2_1 + 56 >> 3] = $1_1;
$3_1 = HEAPU8[$2_1 + 48 | 0] | (HEAPU8[$7_1 | 0] | $1_1 >= HEAPF64[$2_1 + 32 >> 3]) & 1;
HEAP8[$2_1 + 48 | 0] = $3_1;
block6 : {
if (!$12_1) {
$0 = 0;
HEAP32[166256] = 0;
break block6;
}
HEAP32[$2_1 + 160 >> 2] = $8;
HEAP32[$2_1 + 156 >> 2] = 8;
HEAP32[$2_1 + 148 >> 2] = 664760;
HEAP32[$2_1 + 152 >> 2] = 1;
$0 = HEAP32[$2_1 + 52 >> 2] + 1 | 0;
HEAP32[$2_1 + 52 >> 2] = $0;
HEAP32[$2_1 + 164 >> 2] = $2_1;
block8 : {
if (($0 | 0) != 32) {
if (!($3_1 & 1)) {
break block8
}
$0 = 0;
break block6;
}
$0 = 0;
if ($3_1 & 1) {
break block6
}
HEAP32[$2_1 + 52 >> 2] = 0;
$1_1 = +fimport$0();
HEAPF64[$2_1 + 56 >> 3] = $1_1;
$3_1 = $1_1 >= HEAPF64[$2_1 + 32 >> 3];
HEAP8[$2_1 + 48 | 0] = $3_1;
block9 : {
if (!($1_1 >= HEAPF64[$2_1 + 64 >> 3])) {
break block9
}
$4_1 = HEAP32[$2_1 + 40 >> 2];
if (!$4_1) {
break block9
}
HEAPF64[$2_1 + 64 >> 3] = $1_1 + .1;
$0 = FUNCTION_TABLE[$4_1 | 0](HEAP32[$2_1 + 44 >> 2]) | HEAPU8[$2_1 + 48 | 0];
HEAP8[$2_1 + 48 | 0] = $0;
if (!($0 & 1)) {
break block8
}
$0 = 0;
break block6;
}
if ($3_1) {
break block6
}
}
$0 = HEAP32[$2_1 >> 2];
$3_1 = HEAP32[$2_1 + 4 >> 2];
if (($0 & $3_1) == -1) {
$0 = 0;
break block6;
}
$4_1 = HEAP32[$2_1 + 12 >> 2];
if (!(($4_1 | 0) == ($3_1 | 0) & HEAPU32[$2_1 + 8 >> 2] > $0 >>> 0 | $3_1 >>> 0 < $4_1 >>> 0)) {
$0 = 0;
break block6;
}
$0 = 1;
if ($28($2_1 + 148 | 0, 1, 665024)) {
break block6
}
$3_1 = HEAP32[$2_1 + 52 >> 2] + 1 | 0;
HEAP32[$2_1 + 52 >> 2] = $3_1;
$0 = HEAPU8[$2_1 + 48 | 0];
block13 : {
if (($3_1 | 0) != 32) {
if (!($0 & 1)) {
break block13
}
$0 = 0;
break block6;
}
if ($0 & 1) {
$0 = 0;
break block6;
}
$0 = 0;
HEAP32[$2_1 + 52 >> 2] = 0;
$1_1 = +fimport$0();
HEAPF64[$2_1 + 56 >> 3] = $1_1;
$3_1 = $1_1 >= HEAPF64[$2_1 + 32 >> 3];
HEAP8[$2_1 + 48 | 0] = $3_1;
block15 : {
if (!($1_1 >= HEAPF64[$2_1 + 64 >> 3])) {
break block15
}
$4_1 = HEAP32[$2_1 + 40 >> 2];
if (!$4_1) {
break block15
}
HEAPF64[$2_1 + 64 >> 3] = $1_1 + .1;
$0 = FUNCTION_TABLE[$4_1 | 0](HEAP32[$2_1 + 44 >> 2]) | HEAPU8[$2_1 + 48 | 0];
HEAP8[$2_1 + 48 | 0] = $0;
if (!($0 & 1)) {
break block13
}
$0 = 0;
break block6;
}
if ($3_1) {
break block6
}
}
$0 = HEAP32[$2_1 >> 2];
$3_1 = HEAP32[$2_1 + 4 >> 2];
if (($0 & $3_1) == -1) {
$0 = 0;
break block6;
}
$4_1 = HEAP32[$2_1 + 12 >> 2];
if (!(($4_1 | 0) == ($3_1 | 0) & HEAPU32[$2_1 + 8 >> 2] > $0 >>> 0 | $3_1 >>> 0 < $4_1 >>> 0)) {
$0 = 0;
break block6;
}
if ($28($2_1 + 148 | 0, 2, 665024)) {
$0 = 1;
break block6;
}
$3_1 = HEAP32[$2_1 + 52 >> 2] + 1 | 0;
HEAP32[$2_1 + 52 >> 2] = $3_1;
$0 = HEAPU8[$2_1 + 48 | 0];
block20 : {
if (($3_1 | 0) != 32) {
if (!($0 & 1)) {
break block20
}
$0 = 0;
break block6;
}
if ($0 & 1) {
$0 = 0;
break block6;
}
$0 = 0;
HEAP32[$2_1 + 52 >> 2] = 0;
$1_1 = +fimport$0();
HEAPF64[$2_1 + 56 >> 3] = $1_1;
$3_1 = $1_1 >= HEAPF64[$2_1 + 32 >> 3];
HEAP8[$2_1 + 48 | 0] = $3_1;
block22 : {
if (!($1_1 >= HEAPF64[$2_1 + 64 >> 3])) {
break block22
}
$4_1 = HEAP32[$2_1 + 40 >> 2];
if (!$4_1) {
break block22
}
HEAPF64[$2_1 + 64 >> 3] = $1_1 + .1;
$0 = FUNCTION_TABLE[$4_1 | 0](HEAP32[$2_1 + 44 >> 2]) | HEAPU8[$2_1 + 48 | 0];
HEAP8[$2_1 + 48 | 0] = $0;
if (!($0 & 1)) {
break block20
}
$0 = 0;
break block6;
}
if ($3_1) {
break block6
}
}
$0 = HEAP32[$2_1 >> 2];
$3_1 = HEAP32[$2_1 + 4 >> 2];
if (($0 & $3_1) == -1) {
$0 = 0;
break block6;
}
$4_1 = HEAP32[$2_1 + 12 >> 2];
if (!(($4_1 | 0) == ($3_1 | 0) & HEAPU32[$2_1 + 8 >> 2] > $0 >>> 0 | $3_1 >>> 0 < $4_1 >>> 0)) {
$0 = 0;
break block6;
}
$0 = 1;
if ($28($2_1 + 148 | 0, 3, 665024)) {
break block6
}
if (!$44($2_1)) {
$0 = 0;
break block6;
}
if ($28($2_1 + 148 | 0, 4, 665024)) {
break block6
}
if (!$44($2_1)) {
$0 = 0;
break block6;
}
if ($28($2_1 + 148 | 0, 5, 665024)) {
break block6
}
if (!$44($2_1)) {
$0 = 0;
break block6;
}
if ($28($2_1 + 148 | 0, 6, 665024)) {
break block6
}
if (!$44($2_1)) {
$0 = 0;
break block6;
}
$3_1 = $2_1 + 148 | 0;
if ($28($3_1, 7, 665024)) {
break block6
}
$0 = 0;
if (!$44($2_1)) {
break block6
}
$0 = $28($3_1, 8, 665024);
}
global$0 = $2_1 + 480 | 0;
return $0 | 0;
}

function $43($0, $1_1, $2_1, $3_1, $4_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
$2_1 = $2_1 | 0;
$3_1 = $3_1 | 0;
$4_1 = $4_1 | 0;
var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
$5_1 = global$0 - 336 | 0;
global$0 = $5_1;
block : {
if (HEAPU8[$1_1 + 8 | 0]) {
break block
}
if (HEAP32[$1_1 + 4 >> 2]) {
break block
}
$2_1 = HEAP32[$0 >> 2];
if ($2_1 - 11 >>> 0 < 4294967286) {
break block
}
$6_1 = HEAPU8[$0 + 4 | 0];
if ($2_1 >>> 0 <= 9) {
$8 = $1_1 + 83 | 0;
$7_1 = $2_1;
while (1) {
if (HEAPU8[$7_1 + $8 | 0]) {
break block
}
$7_1 = $7_1 + 1 | 0;
if (($7_1 | 0) != 10) {
continue
}
break;
};
}
HEAP8[$5_1 + 8 | 0] = $6_1;
HEAP32[$5_1 + 4 >> 2] = $2_1;
$8 = $7($5_1 + 9 | 0, 327);
$2($5_1 + 81 | 0, $1_1 + 93 | 0, 160);
$2_1 = $5_1 + 329 | 0;
$6_1 = $1_1 + 91 | 0;
$6_1 = HEAPU8[$6_1 | 0] | HEAPU8[$6_1 + 1 | 0] << 8;
HEAP8[$2_1 | 0] = $6_1;
HEAP8[$2_1 + 1 | 0] = $6_1 >>> 8;
$2_1 = HEAPU8[$1_1 + 87 | 0] | HEAPU8[$1_1 + 88 | 0] << 8 | (HEAPU8[$1_1 + 89 | 0] << 16 | HEAPU8[$1_1 + 90 | 0] << 24);
$6_1 = HEAPU8[$1_1 + 83 | 0] | HEAPU8[$1_1 + 84 | 0] << 8 | (HEAPU8[$1_1 + 85 | 0] << 16 | HEAPU8[$1_1 + 86 | 0] << 24);
HEAP8[$5_1 + 321 | 0] = $6_1;
HEAP8[$5_1 + 322 | 0] = $6_1 >>> 8;
HEAP8[$5_1 + 323 | 0] = $6_1 >>> 16;
HEAP8[$5_1 + 324 | 0] = $6_1 >>> 24;
HEAP8[$5_1 + 325 | 0] = $2_1;
HEAP8[$5_1 + 326 | 0] = $2_1 >>> 8;
HEAP8[$5_1 + 327 | 0] = $2_1 >>> 16;
HEAP8[$5_1 + 328 | 0] = $2_1 >>> 24;
$2_1 = HEAPU8[$1_1 + 257 | 0] | HEAPU8[$1_1 + 258 | 0] << 8 | (HEAPU8[$1_1 + 259 | 0] << 16 | HEAPU8[$1_1 + 260 | 0] << 24);
$6_1 = HEAPU8[$1_1 + 253 | 0] | HEAPU8[$1_1 + 254 | 0] << 8 | (HEAPU8[$1_1 + 255 | 0] << 16 | HEAPU8[$1_1 + 256 | 0] << 24);
HEAP8[$5_1 + 313 | 0] = $6_1;
HEAP8[$5_1 + 314 | 0] = $6_1 >>> 8;
HEAP8[$5_1 + 315 | 0] = $6_1 >>> 16;
HEAP8[$5_1 + 316 | 0] = $6_1 >>> 24;
HEAP8[$5_1 + 317 | 0] = $2_1;
HEAP8[$5_1 + 318 | 0] = $2_1 >>> 8;
HEAP8[$5_1 + 319 | 0] = $2_1 >>> 16;
HEAP8[$5_1 + 320 | 0] = $2_1 >>> 24;
$9_1 = HEAPU8[$1_1 + 9 | 0];
HEAP8[$5_1 + 331 | 0] = $9_1;
$2($5_1 + 241 | 0, $1_1 + 11 | 0, $9_1);
$6_1 = HEAPU8[$1_1 + 10 | 0];
if ($6_1 >>> 0 <= $9_1 >>> 0) {
break block
}
$7_1 = HEAPU8[$5_1 + 332 | 0];
$10_1 = $6_1 - $9_1 & 3;
block3 : {
if (!$10_1) {
$2_1 = $6_1;
break block3;
}
$11_1 = $1_1 + 10 | 0;
$2_1 = $6_1;
while (1) {
HEAP8[$8 + ($7_1 & 255) | 0] = HEAPU8[$2_1 + $11_1 | 0];
$7_1 = $7_1 + 1 | 0;
$2_1 = $2_1 - 1 | 0;
$10_1 = $10_1 - 1 | 0;
if ($10_1) {
continue
}
break;
};
}
if ($9_1 - $6_1 >>> 0 <= 4294967292) {
while (1) {
$6_1 = $1_1 + $2_1 | 0;
HEAP8[$8 + ($7_1 & 255) | 0] = HEAPU8[$6_1 + 10 | 0];
HEAP8[$8 + ($7_1 + 1 & 255) | 0] = HEAPU8[$6_1 + 9 | 0];
HEAP8[$8 + ($7_1 + 2 & 255) | 0] = HEAPU8[$6_1 + 8 | 0];
HEAP8[$8 + ($7_1 + 3 & 255) | 0] = HEAPU8[$6_1 + 7 | 0];
$7_1 = $7_1 + 4 | 0;
$2_1 = $2_1 - 4 | 0;
if ($9_1 >>> 0 < $2_1 >>> 0) {
continue
}
break;
}
}
HEAP8[$5_1 + 332 | 0] = $7_1;
}
$0 = $36($5_1 + 4 | 0, $0 + 8 | 0, 0, 0, $3_1, $4_1);
global$0 = $5_1 + 336 | 0;
return $0 | 0;
}

function $44($0) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0.0;
$2_1 = HEAP32[$0 + 52 >> 2] + 1 | 0;
HEAP32[$0 + 52 >> 2] = $2_1;
$1_1 = HEAPU8[$0 + 48 | 0];
block2 : {
block1 : {
if (($2_1 | 0) != 32) {
if (!($1_1 & 1)) {
break block1
}
return 0;
}
$2_1 = 0;
if ($1_1 & 1) {
break block2
}
HEAP32[$0 + 52 >> 2] = 0;
$4_1 = +fimport$0();
HEAPF64[$0 + 56 >> 3] = $4_1;
$1_1 = HEAPF64[$0 + 32 >> 3] <= $4_1;
HEAP8[$0 + 48 | 0] = $1_1;
block3 : {
if (!(HEAPF64[$0 + 64 >> 3] <= $4_1)) {
break block3
}
$3_1 = HEAP32[$0 + 40 >> 2];
if (!$3_1) {
break block3
}
HEAPF64[$0 + 64 >> 3] = $4_1 + .1;
$1_1 = FUNCTION_TABLE[$3_1 | 0](HEAP32[$0 + 44 >> 2]) | HEAPU8[$0 + 48 | 0];
HEAP8[$0 + 48 | 0] = $1_1;
if (!($1_1 & 1)) {
break block1
}
return 0;
}
if ($1_1) {
break block2
}
}
$1_1 = HEAP32[$0 + 4 >> 2];
$2_1 = HEAP32[$0 >> 2];
if (!(($1_1 | 0) == -1 & ($2_1 | 0) != -1 | ($1_1 | 0) != -1)) {
return 0
}
$3_1 = HEAP32[$0 + 12 >> 2];
$2_1 = ($3_1 | 0) == ($1_1 | 0) & HEAPU32[$0 + 8 >> 2] > $2_1 >>> 0 | $1_1 >>> 0 < $3_1 >>> 0;
}
return $2_1;
}

function $45($0, $1_1, $2_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
$2_1 = +$2_1;
var $3_1 = 0, $4_1 = 0, $5_1 = 0.0, $6_1 = 0;
$3_1 = global$0 - 80 | 0;
global$0 = $3_1;
$5_1 = +fimport$0();
$6_1 = $3_1 + 8 | 0;
$4_1 = $6_1 + 52 | 0;
HEAP8[$4_1 | 0] = 0;
HEAP8[$4_1 + 1 | 0] = 0;
HEAP8[$4_1 + 2 | 0] = 0;
HEAP8[$4_1 + 3 | 0] = 0;
HEAP8[$3_1 + 57 | 0] = 0;
HEAP8[$3_1 + 58 | 0] = 0;
HEAP8[$3_1 + 59 | 0] = 0;
HEAP8[$3_1 + 60 | 0] = 0;
HEAP8[$3_1 + 56 | 0] = $2_1 <= 0.0;
HEAP32[$3_1 + 48 >> 2] = 0;
HEAP32[$3_1 + 52 >> 2] = 0;
HEAP32[$3_1 + 36 >> 2] = 0;
HEAP32[$3_1 + 24 >> 2] = 0;
HEAP32[$3_1 + 28 >> 2] = 0;
HEAP32[$3_1 + 16 >> 2] = $1_1;
HEAP32[$3_1 + 20 >> 2] = 0;
HEAP32[$3_1 + 8 >> 2] = 0;
HEAP32[$3_1 + 12 >> 2] = 0;
HEAPF64[$3_1 + 64 >> 3] = $5_1;
HEAPF64[$3_1 + 40 >> 3] = $2_1 + $5_1;
HEAP32[$3_1 + 32 >> 2] = Math_imul($1_1, 52) + 8388608;
HEAPF64[$3_1 + 72 >> 3] = $5_1 + .1;
$0 = $36(664428, HEAP32[166106] + 8 | 0, $0 ? HEAP32[166104] : 0, $0 ? HEAP32[166105] : 0, $6_1, 665024);
global$0 = $3_1 + 80 | 0;
return $0 | 0;
}

function $46($0) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
block : {
if ($0 >>> 0 > 4294967239) {
break block
}
while (1) {
$6_1 = HEAP32[167795];
$5_1 = $6_1;
$2_1 = HEAP32[167794];
$0 = $0 >>> 0 <= 8 ? 8 : $0 + 3 & -4;
block2 : {
if ($0 >>> 0 <= 127) {
$3_1 = ($0 >>> 3 | 0) - 1 | 0;
break block2;
}
$1_1 = Math_clz32($0);
$3_1 = (($0 >>> 29 - $1_1 ^ 4) - ($1_1 << 2) | 0) + 110 | 0;
if ($0 >>> 0 <= 4095) {
break block2
}
$1_1 = (($0 >>> 30 - $1_1 ^ 2) - ($1_1 << 1) | 0) + 71 | 0;
$3_1 = $1_1 >>> 0 >= 63 ? 63 : $1_1;
}
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$1_1 = 0;
$5_1 = $5_1 >>> $4_1 | 0;
} else {
$1_1 = $5_1 >>> $4_1 | 0;
$5_1 = ((1 << $4_1) - 1 & $5_1) << 32 - $4_1 | $2_1 >>> $4_1;
}
if ($5_1 | $1_1) {
while (1) {
$2_1 = $1_1;
$6_1 = $5_1;
$4_1 = __wasm_ctz_i64($5_1, $1_1);
$5_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$1_1 = 0;
$6_1 = $2_1 >>> $5_1 | 0;
} else {
$1_1 = $2_1 >>> $5_1 | 0;
$6_1 = ((1 << $5_1) - 1 & $2_1) << 32 - $5_1 | $6_1 >>> $5_1;
}
$3_1 = $4_1 + $3_1 | 0;
$2_1 = $3_1 << 4;
$4_1 = HEAP32[$2_1 + 526408 >> 2];
$5_1 = $2_1 + 526400 | 0;
block6 : {
if (($4_1 | 0) != ($5_1 | 0)) {
$2_1 = $47($4_1, $0);
if ($2_1) {
break block
}
$2_1 = HEAP32[$4_1 + 8 >> 2];
HEAP32[HEAP32[$4_1 + 4 >> 2] + 8 >> 2] = $2_1;
HEAP32[$2_1 + 4 >> 2] = HEAP32[$4_1 + 4 >> 2];
HEAP32[$4_1 + 8 >> 2] = $5_1;
HEAP32[$4_1 + 4 >> 2] = HEAP32[$5_1 + 4 >> 2];
HEAP32[$5_1 + 4 >> 2] = $4_1;
HEAP32[HEAP32[$4_1 + 4 >> 2] + 8 >> 2] = $4_1;
$3_1 = $3_1 + 1 | 0;
$2_1 = $1_1;
$1_1 = $1_1 >>> 1 | 0;
$5_1 = ($2_1 & 1) << 31 | $6_1 >>> 1;
break block6;
}
$2_1 = HEAP32[167795];
(wasm2js_i32$0 = 671176, wasm2js_i32$1 = HEAP32[167794] & __wasm_rotl_i64($3_1)), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
HEAP32[167795] = i64toi32_i32$HIGH_BITS & $2_1;
$5_1 = $6_1 ^ 1;
}
if ($5_1 | $1_1) {
continue
}
break;
};
$2_1 = HEAP32[167794];
$6_1 = HEAP32[167795];
}
$1_1 = Math_clz32($6_1);
$4_1 = 63 - (($1_1 | 0) == 32 ? Math_clz32($2_1) + 32 | 0 : $1_1) | 0;
block8 : {
if (!($2_1 | $6_1)) {
$1_1 = 0;
break block8;
}
$3_1 = $4_1 << 4;
$1_1 = HEAP32[$3_1 + 526408 >> 2];
if (!$6_1 & $2_1 >>> 0 < 1073741824) {
break block8
}
$5_1 = $3_1 + 526400 | 0;
if (($5_1 | 0) == ($1_1 | 0)) {
break block8
}
$3_1 = -100;
while (1) {
$3_1 = $3_1 + 1 | 0;
if (!$3_1) {
break block8
}
$2_1 = $47($1_1, $0);
if ($2_1) {
break block
}
$1_1 = HEAP32[$1_1 + 8 >> 2];
if (($5_1 | 0) != ($1_1 | 0)) {
continue
}
break;
};
}
block20 : {
block21 : {
block11 : {
block9 : {
if (HEAP32[167796]) {
break block9
}
if ($0 + 48 >>> 0 > 49696) {
break block9
}
$4_1 = 720896;
HEAP32[180223] = 16;
$5_1 = 720880;
HEAP32[180220] = 16;
$3_1 = 671200;
$1_1 = 0;
break block11;
}
block10 : {
block14 : {
$2_1 = $0 + 65583 | 0;
$5_1 = $2_1 & -65536;
block13 : {
if (!$5_1) {
$3_1 = __wasm_memory_size();
break block13;
}
if (($2_1 | 0) < 0) {
break block10
}
$3_1 = __wasm_memory_grow($2_1 >>> 16 | 0);
if (($3_1 | 0) == -1) {
break block14
}
}
$1_1 = HEAP32[167796];
$3_1 = $3_1 << 16;
$4_1 = $5_1 + $3_1 | 0;
HEAP32[$4_1 - 4 >> 2] = 16;
$5_1 = $4_1 - 16 | 0;
HEAP32[$5_1 >> 2] = 16;
if (($3_1 | 0) != (($1_1 ? HEAP32[$1_1 + 8 >> 2] : 0) | 0)) {
break block11
}
$2_1 = $3_1 - (HEAP32[$3_1 - 4 >> 2] & -2) | 0;
$6_1 = HEAP32[$2_1 - 4 >> 2];
HEAP32[$1_1 + 8 >> 2] = $4_1;
$1_1 = $2_1 - ($6_1 & -2) | 0;
if (HEAP8[($1_1 + HEAP32[$1_1 >> 2] | 0) - 4 | 0] & 1) {
$2_1 = HEAP32[$1_1 + 8 >> 2];
HEAP32[HEAP32[$1_1 + 4 >> 2] + 8 >> 2] = $2_1;
HEAP32[$2_1 + 4 >> 2] = HEAP32[$1_1 + 4 >> 2];
$2_1 = $5_1 - $1_1 | 0;
HEAP32[$1_1 >> 2] = $2_1;
break block20;
}
$1_1 = $3_1 - 16 | 0;
break block21;
}
block22 : {
if (!$1_1) {
break block22
}
$4_1 = ($4_1 << 4) + 526400 | 0;
if (($4_1 | 0) == ($1_1 | 0)) {
break block22
}
while (1) {
$2_1 = $47($1_1, $0);
if ($2_1) {
break block
}
$1_1 = HEAP32[$1_1 + 8 >> 2];
if (($4_1 | 0) != ($1_1 | 0)) {
continue
}
break;
};
}
$2_1 = 0;
break block;
}
wasm2js_trap();
}
HEAP32[$3_1 >> 2] = 16;
HEAP32[$3_1 + 12 >> 2] = 16;
HEAP32[$3_1 + 8 >> 2] = $4_1;
HEAP32[$3_1 + 4 >> 2] = $1_1;
HEAP32[167796] = $3_1;
$1_1 = $3_1 + 16 | 0;
}
$2_1 = $5_1 - $1_1 | 0;
HEAP32[$1_1 >> 2] = $2_1;
}
HEAP32[(($2_1 & -4) + $1_1 | 0) - 4 >> 2] = $2_1 | 1;
$2_1 = HEAP32[$1_1 >> 2] - 8 | 0;
block18 : {
if ($2_1 >>> 0 <= 127) {
$3_1 = ($2_1 >>> 3 | 0) - 1 | 0;
break block18;
}
$4_1 = Math_clz32($2_1);
$3_1 = (($2_1 >>> 29 - $4_1 ^ 4) - ($4_1 << 2) | 0) + 110 | 0;
if ($2_1 >>> 0 <= 4095) {
break block18
}
$2_1 = (($2_1 >>> 30 - $4_1 ^ 2) - ($4_1 << 1) | 0) + 71 | 0;
$3_1 = $2_1 >>> 0 >= 63 ? 63 : $2_1;
}
$2_1 = $3_1 << 4;
HEAP32[$1_1 + 4 >> 2] = $2_1 + 526400;
$2_1 = $2_1 + 526408 | 0;
HEAP32[$1_1 + 8 >> 2] = HEAP32[$2_1 >> 2];
HEAP32[$2_1 >> 2] = $1_1;
HEAP32[HEAP32[$1_1 + 8 >> 2] + 4 >> 2] = $1_1;
$2_1 = 0;
$5_1 = HEAP32[167795];
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$1_1 = 1 << $4_1;
$3_1 = 0;
} else {
$3_1 = 1 << $4_1;
$1_1 = $3_1 - 1 & 1 >>> 32 - $4_1;
}
HEAP32[167794] = $3_1 | HEAP32[167794];
HEAP32[167795] = $1_1 | $5_1;
if ($0 >>> 0 <= 4294967239) {
continue
}
break;
};
}
return $2_1;
}

function $47($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
$3_1 = $0 + 19 & -16;
if ($3_1 + $1_1 >>> 0 <= (HEAP32[$0 >> 2] + $0 | 0) - 4 >>> 0) {
$2_1 = HEAP32[$0 + 8 >> 2];
HEAP32[HEAP32[$0 + 4 >> 2] + 8 >> 2] = $2_1;
HEAP32[$2_1 + 4 >> 2] = HEAP32[$0 + 4 >> 2];
$2_1 = $0 + 4 | 0;
block2 : {
if (($3_1 | 0) == ($2_1 | 0)) {
$2_1 = HEAP32[$0 >> 2];
break block2;
}
$5_1 = HEAP32[$0 >> 2];
$3_1 = $3_1 - $2_1 | 0;
$4_1 = $0 - (HEAP32[$0 - 4 >> 2] & -2) | 0;
$2_1 = $3_1 + HEAP32[$4_1 >> 2] | 0;
HEAP32[$4_1 >> 2] = $2_1;
HEAP32[($4_1 + ($2_1 & -4) | 0) - 4 >> 2] = $2_1;
$0 = $0 + $3_1 | 0;
$2_1 = $5_1 - $3_1 | 0;
HEAP32[$0 >> 2] = $2_1;
}
block7 : {
if ($2_1 >>> 0 >= $1_1 + 24 >>> 0) {
$3_1 = $0 + $1_1 | 0;
$4_1 = ($2_1 - $1_1 | 0) - 8 | 0;
HEAP32[$3_1 + 8 >> 2] = $4_1;
$2_1 = $3_1 + 8 | 0;
HEAP32[($2_1 + ($4_1 & -4) | 0) - 4 >> 2] = $4_1 | 1;
$6_1 = $2_1;
$3_1 = HEAP32[$3_1 + 8 >> 2] - 8 | 0;
block5 : {
if ($3_1 >>> 0 <= 127) {
$5_1 = ($3_1 >>> 3 | 0) - 1 | 0;
break block5;
}
$4_1 = Math_clz32($3_1);
$5_1 = (($3_1 >>> 29 - $4_1 ^ 4) - ($4_1 << 2) | 0) + 110 | 0;
if ($3_1 >>> 0 <= 4095) {
break block5
}
$3_1 = (($3_1 >>> 30 - $4_1 ^ 2) - ($4_1 << 1) | 0) + 71 | 0;
$5_1 = $3_1 >>> 0 >= 63 ? 63 : $3_1;
}
$3_1 = $5_1;
$4_1 = $3_1 << 4;
HEAP32[$6_1 + 4 >> 2] = $4_1 + 526400;
$4_1 = $4_1 + 526408 | 0;
HEAP32[$2_1 + 8 >> 2] = HEAP32[$4_1 >> 2];
HEAP32[$4_1 >> 2] = $2_1;
HEAP32[HEAP32[$2_1 + 8 >> 2] + 4 >> 2] = $2_1;
$4_1 = HEAP32[167794];
$5_1 = HEAP32[167795];
$2_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $2_1;
$6_1 = 0;
} else {
$6_1 = 1 << $2_1;
$3_1 = $6_1 - 1 & 1 >>> 32 - $2_1;
}
HEAP32[167794] = $6_1 | $4_1;
HEAP32[167795] = $3_1 | $5_1;
$2_1 = $1_1 + 8 | 0;
HEAP32[$0 >> 2] = $2_1;
$1_1 = ($2_1 & -4) + $0 | 0;
break block7;
}
$1_1 = $0 + $2_1 | 0;
}
HEAP32[$1_1 - 4 >> 2] = $2_1;
$0 = $0 + 4 | 0;
} else {
$0 = 0
}
return $0;
}

function $48($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0;
$7_1 = global$0 - 16 | 0;
global$0 = $7_1;
$2_1 = HEAP32[$0 >> 2];
if ($2_1) {
$19_1 = $0 + 7 | 0;
$14_1 = $0 + 4 | 0;
while (1) {
$20_1 = $2_1;
FUNCTION_TABLE[HEAP32[$1_1 + 4 >> 2]](HEAP32[$1_1 >> 2]);
$2_1 = HEAP32[$0 >> 2];
block1 : {
if (($2_1 | 0) <= 0) {
break block1
}
$8 = 0;
$16_1 = -1;
$17_1 = $19_1;
while (1) {
block2 : {
if (($2_1 | 0) <= ($8 | 0)) {
break block2
}
$21_1 = $8 + 1 | 0;
$3_1 = Math_imul($8, 3) + $14_1 | 0;
while (1) {
$2_1 = HEAPU8[$3_1 + 1 | 0];
$9_1 = $2_1;
if (($2_1 | 0) == 11) {
break block2
}
$18_1 = HEAPU8[$3_1 + 2 | 0];
$6_1 = HEAPU8[$3_1 | 0];
$15_1 = $6_1;
HEAP8[$3_1 | 0] = 0;
HEAP8[$3_1 + 1 | 0] = 0;
$5_1 = $3_1 + 2 | 0;
$4_1 = HEAPU8[$5_1 | 0];
HEAP8[$5_1 | 0] = 0;
$11_1 = $7_1 + 14 | 0;
HEAP8[$11_1 | 0] = $4_1;
HEAP16[$7_1 + 12 >> 1] = $2_1 << 8 | $6_1;
block3 : {
if (FUNCTION_TABLE[HEAP32[$1_1 + 12 >> 2]](HEAP32[$1_1 >> 2], $0, $8) | 0) {
break block3
}
$2_1 = HEAPU16[$7_1 + 12 >> 1];
HEAP8[$3_1 | 0] = $2_1;
HEAP8[$3_1 + 1 | 0] = $2_1 >>> 8;
HEAP8[$5_1 | 0] = HEAPU8[$11_1 | 0];
if ($9_1 >>> 0 > 9) {
break block2
}
$2_1 = HEAP32[$0 >> 2];
if (($2_1 | 0) <= ($21_1 | 0)) {
break block2
}
$12_1 = $2_1 + $16_1 | 0;
$6_1 = 0;
$2_1 = $17_1;
while (1) {
$10_1 = $2_1 + 2 | 0;
$4_1 = HEAPU8[$10_1 | 0];
$13_1 = HEAPU8[$2_1 + 1 | 0];
$6_1 = (($9_1 | 0) == ($13_1 | 0) ? $4_1 : 0) + $6_1 | 0;
block4 : {
if (($9_1 | 0) != HEAPU8[$2_1 | 0]) {
break block4
}
if (!$4_1) {
break block4
}
$6_1 = $6_1 - $4_1 | 0;
if (($6_1 | 0) >= 0) {
break block4
}
if (($15_1 | 0) == ($13_1 | 0)) {
$18_1 = 0;
$13_1 = 0;
$15_1 = 0;
$4_1 = 0;
}
HEAP8[$11_1 | 0] = HEAPU8[$5_1 | 0];
HEAP16[$7_1 + 12 >> 1] = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8;
$9_1 = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
HEAP8[$2_1 | 0] = 0;
HEAP8[$2_1 + 1 | 0] = 0;
$12_1 = HEAPU8[$10_1 | 0];
HEAP8[$10_1 | 0] = 0;
HEAP8[$3_1 | 0] = $15_1;
HEAP8[$3_1 + 1 | 0] = $13_1;
HEAP8[$5_1 | 0] = $18_1;
$6_1 = $7_1 + 10 | 0;
HEAP8[$6_1 | 0] = $12_1;
HEAP16[$7_1 + 8 >> 1] = $9_1;
if (FUNCTION_TABLE[HEAP32[$1_1 + 12 >> 2]](HEAP32[$1_1 >> 2], $0, $8) | 0) {
break block3
}
$9_1 = HEAPU16[$7_1 + 8 >> 1];
HEAP8[$2_1 | 0] = $9_1;
HEAP8[$2_1 + 1 | 0] = $9_1 >>> 8;
HEAP8[$10_1 | 0] = HEAPU8[$6_1 | 0];
$9_1 = HEAPU16[$7_1 + 12 >> 1];
HEAP8[$3_1 | 0] = $9_1;
HEAP8[$3_1 + 1 | 0] = $9_1 >>> 8;
HEAP8[$5_1 | 0] = HEAPU8[$11_1 | 0];
HEAP8[$11_1 | 0] = HEAPU8[$5_1 | 0];
HEAP16[$7_1 + 12 >> 1] = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8;
$9_1 = HEAPU8[$10_1 | 0];
HEAP8[$10_1 | 0] = $4_1;
$4_1 = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
HEAP8[$2_1 + 1 | 0] = $13_1;
HEAP8[$2_1 | 0] = $15_1;
HEAP8[$3_1 | 0] = 0;
HEAP8[$3_1 + 1 | 0] = 0;
HEAP8[$5_1 | 0] = 0;
HEAP8[$6_1 | 0] = $9_1;
HEAP16[$7_1 + 8 >> 1] = $4_1;
if (FUNCTION_TABLE[HEAP32[$1_1 + 12 >> 2]](HEAP32[$1_1 >> 2], $0, $8) | 0) {
break block3
}
$4_1 = HEAPU16[$7_1 + 8 >> 1];
HEAP8[$2_1 | 0] = $4_1;
HEAP8[$2_1 + 1 | 0] = $4_1 >>> 8;
HEAP8[$10_1 | 0] = HEAPU8[$6_1 | 0];
$2_1 = HEAPU16[$7_1 + 12 >> 1];
HEAP8[$3_1 | 0] = $2_1;
HEAP8[$3_1 + 1 | 0] = $2_1 >>> 8;
HEAP8[$5_1 | 0] = HEAPU8[$11_1 | 0];
break block2;
}
$2_1 = $2_1 + 3 | 0;
$12_1 = $12_1 - 1 | 0;
if ($12_1) {
continue
}
break;
};
break block2;
}
$5_1 = HEAP32[$0 >> 2];
block7 : {
if (($5_1 | 0) <= 0) {
$4_1 = 0;
break block7;
}
$6_1 = 0;
$2_1 = $14_1;
$4_1 = 0;
while (1) {
$10_1 = $2_1 + 2 | 0;
if (HEAPU8[$10_1 | 0]) {
$5_1 = Math_imul($4_1, 3) + $14_1 | 0;
$11_1 = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
HEAP8[$5_1 | 0] = $11_1;
HEAP8[$5_1 + 1 | 0] = $11_1 >>> 8;
HEAP8[$5_1 + 2 | 0] = HEAPU8[$10_1 | 0];
$5_1 = HEAP32[$0 >> 2];
$4_1 = $4_1 + 1 | 0;
}
$2_1 = $2_1 + 3 | 0;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) < ($5_1 | 0)) {
continue
}
break;
};
}
HEAP32[$0 >> 2] = $4_1;
if (($4_1 | 0) > ($8 | 0)) {
continue
}
break;
};
}
if (($8 | 0) == HEAP32[$0 >> 2]) {
$2_1 = $8;
break block1;
}
$3_1 = HEAP32[$1_1 >> 2];
$4_1 = HEAP32[$1_1 + 8 >> 2];
$5_1 = $7_1 + 4 | 0;
$2_1 = Math_imul($8, 3) + $14_1 | 0;
HEAP8[$5_1 + 2 | 0] = HEAPU8[$2_1 + 2 | 0];
HEAP16[$7_1 + 4 >> 1] = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
$3_1 = FUNCTION_TABLE[$4_1 | 0]($3_1, $5_1) | 0;
$2_1 = HEAP32[$0 >> 2];
if (!$3_1) {
break block1
}
$17_1 = $17_1 + 3 | 0;
$16_1 = $16_1 - 1 | 0;
$8 = $8 + 1 | 0;
if (($8 | 0) < ($2_1 | 0)) {
continue
}
break;
};
}
if (($2_1 | 0) != ($20_1 | 0)) {
continue
}
break;
};
}
global$0 = $7_1 + 16 | 0;
}

function $49($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0;
$6_1 = HEAPU8[$1_1 + 82 | 0] + HEAPU16[$1_1 + 80 >> 1] | 0;
$7_1 = HEAPU8[$1_1 + 66 | 0];
$8 = HEAP32[$0 + 52 >> 2];
$9_1 = HEAP32[$0 + 60 >> 2] - 1 | 0;
$2_1 = HEAPU8[$1_1 + 65 | 0];
$4_1 = HEAP32[HEAP32[$0 >> 2] + 248 >> 2];
$3_1 = $2_1 + HEAP32[($4_1 + (HEAP32[$1_1 >> 2] << 6) | 0) + 32 >> 2] | 0;
$0 = $2_1 >>> 0 > $3_1 >>> 0;
$2_1 = HEAP32[($4_1 + (HEAP32[$1_1 + 4 >> 2] << 6) | 0) + 32 >> 2];
$3_1 = $2_1 + $3_1 | 0;
$0 = $2_1 >>> 0 > $3_1 >>> 0 ? $0 + 1 | 0 : $0;
$2_1 = HEAP32[($4_1 + (HEAP32[$1_1 + 8 >> 2] << 6) | 0) + 32 >> 2];
$3_1 = $2_1 + $3_1 | 0;
$0 = $2_1 >>> 0 > $3_1 >>> 0 ? $0 + 1 | 0 : $0;
$2_1 = HEAP32[($4_1 + (HEAP32[$1_1 + 12 >> 2] << 6) | 0) + 32 >> 2];
$3_1 = $2_1 + $3_1 | 0;
$0 = $2_1 >>> 0 > $3_1 >>> 0 ? $0 + 1 | 0 : $0;
$2_1 = HEAP32[($4_1 + (HEAP32[$1_1 + 16 >> 2] << 6) | 0) + 32 >> 2];
$3_1 = $2_1 + $3_1 | 0;
$0 = $2_1 >>> 0 > $3_1 >>> 0 ? $0 + 1 | 0 : $0;
$2_1 = HEAP32[($4_1 + (HEAP32[$1_1 + 20 >> 2] << 6) | 0) + 32 >> 2];
$3_1 = $2_1 + $3_1 | 0;
$5_1 = $3_1;
$10_1 = $2_1 >>> 0 > $3_1 >>> 0 ? $0 + 1 | 0 : $0;
$2_1 = HEAP32[$1_1 + 40 >> 2];
$3_1 = HEAP32[$1_1 + 44 >> 2];
$0 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $0 ^ $3_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$0 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $0 ^ $3_1, 484763065, -1084733587);
$3_1 = i64toi32_i32$HIGH_BITS;
$0 = $3_1 + (HEAPU8[$1_1 + 60 | 0] | HEAPU8[$1_1 + 61 | 0] << 8 | (HEAPU8[$1_1 + 62 | 0] << 16 | HEAPU8[$1_1 + 63 | 0] << 24)) | 0;
$2_1 = $2_1 ^ $3_1;
$3_1 = HEAPU8[$1_1 + 56 | 0] | HEAPU8[$1_1 + 57 | 0] << 8 | (HEAPU8[$1_1 + 58 | 0] << 16 | HEAPU8[$1_1 + 59 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $0 + 1 | 0 : $0;
$0 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $0 ^ $3_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$0 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $0 ^ $3_1, 484763065, -1084733587);
$3_1 = i64toi32_i32$HIGH_BITS;
$2_1 = $2_1 ^ $3_1;
$5_1 = $2_1 + $5_1 | 0;
$0 = $3_1 + $10_1 | 0;
$0 = $2_1 >>> 0 > $5_1 >>> 0 ? $0 + 1 | 0 : $0;
$2_1 = HEAP32[($4_1 + (HEAP32[$1_1 + 24 >> 2] << 6) | 0) + 32 >> 2];
$3_1 = $2_1 + $5_1 | 0;
$0 = $2_1 >>> 0 > $3_1 >>> 0 ? $0 + 1 | 0 : $0;
$2_1 = HEAP32[($4_1 + (HEAP32[$1_1 + 28 >> 2] << 6) | 0) + 32 >> 2];
$3_1 = $2_1 + $3_1 | 0;
$0 = $2_1 >>> 0 > $3_1 >>> 0 ? $0 + 1 | 0 : $0;
$2_1 = HEAP32[($4_1 + (HEAP32[$1_1 + 32 >> 2] << 6) | 0) + 32 >> 2];
$3_1 = $2_1 + $3_1 | 0;
$0 = $2_1 >>> 0 > $3_1 >>> 0 ? $0 + 1 | 0 : $0;
$2_1 = HEAP32[($4_1 + (HEAP32[$1_1 + 36 >> 2] << 6) | 0) + 32 >> 2];
$1_1 = $2_1 + $3_1 | 0;
$2_1 = $1_1 >>> 0 < $2_1 >>> 0 ? $0 + 1 | 0 : $0;
$0 = $2_1 >>> 31 | 0;
$1_1 = __wasm_i64_mul($1_1 ^ (($2_1 & 2147483647) << 1 | $1_1 >>> 31), $0 ^ $2_1, 2135587861, -1640531527);
$2_1 = i64toi32_i32$HIGH_BITS;
$0 = $2_1 >>> 29 | 0;
$0 = __wasm_i64_mul($1_1 ^ (($2_1 & 536870911) << 3 | $1_1 >>> 29), $0 ^ $2_1, 484763065, -1084733587);
$1_1 = i64toi32_i32$HIGH_BITS;
$2_1 = ((($0 ^ $1_1) & $9_1) << 3) + $8 | 0;
block1 : {
block : {
if (HEAP32[$2_1 >> 2] != ($1_1 | 0)) {
break block
}
if ($7_1 >>> 0 > HEAPU8[$2_1 + 6 | 0]) {
break block
}
$0 = 0;
if (HEAPU16[$2_1 + 4 >> 1] <= ($6_1 & 65535) >>> 0) {
break block1
}
}
HEAP8[$2_1 + 7 | 0] = 0;
HEAP8[$2_1 + 6 | 0] = $7_1;
HEAP16[$2_1 + 4 >> 1] = $6_1;
HEAP32[$2_1 >> 2] = $1_1;
$0 = 1;
}
return $0;
}

function $50($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0.0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0;
$6_1 = global$0 - 176 | 0;
global$0 = $6_1;
$12_1 = HEAP32[$0 >> 2];
$20_1 = $0 + 6392 | 0;
$2_1 = $51($12_1, $1_1, 2, $20_1);
$9_1 = HEAPU8[$1_1 + 76 | 0];
block1 : {
if ($9_1 >>> 0 > 9) {
$13_1 = $2_1;
break block1;
}
$5_1 = HEAPU8[$1_1 + 77 | 0];
if ($5_1 >>> 0 > 9) {
$13_1 = $2_1;
break block1;
}
if (($2_1 | 0) <= 0) {
break block1
}
$3_1 = $0 + 6394 | 0;
$7_1 = HEAPU8[$1_1 + 78 | 0];
while (1) {
$4_1 = $3_1 - 2 | 0;
block5 : {
block4 : {
if (($5_1 | 0) != HEAPU8[$4_1 | 0]) {
break block4
}
if (($9_1 | 0) != HEAPU8[$3_1 - 1 | 0]) {
break block4
}
if (($7_1 | 0) == HEAPU8[$3_1 | 0]) {
break block5
}
}
$8 = HEAPU8[$4_1 + 4 | 0] | HEAPU8[$4_1 + 5 | 0] << 8 | (HEAPU8[$4_1 + 6 | 0] << 16 | HEAPU8[$4_1 + 7 | 0] << 24);
$10_1 = ($13_1 << 3) + $20_1 | 0;
$4_1 = HEAPU8[$4_1 | 0] | HEAPU8[$4_1 + 1 | 0] << 8 | (HEAPU8[$4_1 + 2 | 0] << 16 | HEAPU8[$4_1 + 3 | 0] << 24);
HEAP8[$10_1 | 0] = $4_1;
HEAP8[$10_1 + 1 | 0] = $4_1 >>> 8;
HEAP8[$10_1 + 2 | 0] = $4_1 >>> 16;
HEAP8[$10_1 + 3 | 0] = $4_1 >>> 24;
HEAP8[$10_1 + 4 | 0] = $8;
HEAP8[$10_1 + 5 | 0] = $8 >>> 8;
HEAP8[$10_1 + 6 | 0] = $8 >>> 16;
HEAP8[$10_1 + 7 | 0] = $8 >>> 24;
$13_1 = $13_1 + 1 | 0;
}
$3_1 = $3_1 + 8 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
}
$7_1 = HEAP32[$12_1 + 4 >> 2];
$2_1 = HEAP32[$7_1 + 52 >> 2] + 1 | 0;
HEAP32[$7_1 + 52 >> 2] = $2_1;
$3_1 = HEAPU8[$7_1 + 48 | 0];
block8 : {
block7 : {
if (($2_1 | 0) != 32) {
if (!($3_1 & 1)) {
break block7
}
$2_1 = 0;
break block8;
}
$2_1 = 0;
if ($3_1 & 1) {
break block8
}
HEAP32[$7_1 + 52 >> 2] = 0;
$18_1 = +fimport$0();
HEAPF64[$7_1 + 56 >> 3] = $18_1;
$4_1 = HEAPF64[$7_1 + 32 >> 3] <= $18_1;
HEAP8[$7_1 + 48 | 0] = $4_1;
block9 : {
if (!(HEAPF64[$7_1 + 64 >> 3] <= $18_1)) {
break block9
}
$3_1 = HEAP32[$7_1 + 40 >> 2];
if (!$3_1) {
break block9
}
HEAPF64[$7_1 + 64 >> 3] = $18_1 + .1;
$2_1 = FUNCTION_TABLE[$3_1 | 0](HEAP32[$7_1 + 44 >> 2]) | HEAPU8[$7_1 + 48 | 0];
HEAP8[$7_1 + 48 | 0] = $2_1;
if (!($2_1 & 1)) {
break block7
}
$2_1 = 0;
break block8;
}
if ($4_1) {
break block8
}
}
$2_1 = 0;
$4_1 = HEAP32[$7_1 + 4 >> 2];
$5_1 = $4_1;
$3_1 = HEAP32[$7_1 >> 2];
if (($4_1 & $3_1) == -1) {
break block8
}
$4_1 = HEAP32[$7_1 + 12 >> 2];
if (($4_1 | 0) == ($5_1 | 0) & HEAPU32[$7_1 + 8 >> 2] <= $3_1 >>> 0 | $4_1 >>> 0 < $5_1 >>> 0) {
break block8
}
$3_1 = (HEAP32[$12_1 + 256 >> 2] + Math_imul($13_1, 14) << 6) + 1792 | 0;
if ($3_1 >>> 0 > HEAPU32[$12_1 + 252 >> 2]) {
if (!$11($12_1 + 248 | 0, $3_1, HEAP32[$12_1 + 4 >> 2])) {
break block8
}
}
$22_1 = $0 + 40 | 0;
$16_1 = HEAP32[$0 + 48 >> 2];
$3_1 = ($16_1 << 3) + 8 | 0;
if ($3_1 >>> 0 > HEAPU32[$0 + 44 >> 2]) {
if (!$11($22_1, $3_1, HEAP32[$12_1 + 4 >> 2])) {
break block8
}
$16_1 = HEAP32[$0 + 48 >> 2];
}
$2_1 = 1;
HEAP32[$0 + 48 >> 2] = $16_1 + 1;
$3_1 = HEAP32[$1_1 + 76 >> 2];
$4_1 = HEAP32[$0 + 40 >> 2] + ($16_1 << 3) | 0;
HEAP32[$4_1 >> 2] = HEAP32[$1_1 + 72 >> 2];
HEAP32[$4_1 + 4 >> 2] = $3_1;
if (($13_1 | 0) <= 0) {
break block8
}
$23_1 = $6_1 + 92 | 0;
$24_1 = $23_1 + 2 | 0;
$25_1 = $6_1 + 94 | 0;
while (1) {
$4_1 = HEAP32[$12_1 + 4 >> 2];
$2_1 = HEAP32[$4_1 >> 2];
$3_1 = HEAP32[$4_1 + 4 >> 2];
$5_1 = HEAP32[$4_1 + 12 >> 2];
if (!(($3_1 | 0) == ($5_1 | 0) & HEAPU32[$4_1 + 8 >> 2] > $2_1 >>> 0 | $3_1 >>> 0 < $5_1 >>> 0)) {
$2_1 = 0;
break block8;
}
$2_1 = $2_1 + 1 | 0;
$3_1 = $2_1 ? $3_1 : $3_1 + 1 | 0;
HEAP32[$4_1 >> 2] = $2_1;
HEAP32[$4_1 + 4 >> 2] = $3_1;
$3_1 = ($21_1 << 3) + $20_1 | 0;
$2_1 = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8 | (HEAPU8[$3_1 + 2 | 0] << 16 | HEAPU8[$3_1 + 3 | 0] << 24);
$3_1 = HEAPU8[$3_1 + 4 | 0] | HEAPU8[$3_1 + 5 | 0] << 8 | (HEAPU8[$3_1 + 6 | 0] << 16 | HEAPU8[$3_1 + 7 | 0] << 24);
HEAP32[$6_1 + 104 >> 2] = $2_1;
HEAP32[$6_1 + 108 >> 2] = $3_1;
$4_1 = $6_1 + 16 | 0;
$2($4_1, $1_1, 72);
HEAP8[$24_1 | 0] = HEAPU8[$6_1 + 106 | 0];
HEAP16[$23_1 >> 1] = HEAPU16[$6_1 + 104 >> 1];
HEAP32[$6_1 + 88 >> 2] = $16_1;
$2_1 = ($3_1 & 16777215) << 8 | $2_1 >>> 24;
HEAP8[$6_1 + 95 | 0] = $2_1;
HEAP8[$6_1 + 98 | 0] = $2_1 + HEAPU8[$1_1 + 82 | 0];
$3_1 = HEAPU16[$1_1 + 80 >> 1];
$2_1 = HEAP32[$6_1 + 108 >> 2];
HEAP32[$6_1 + 8 >> 2] = HEAP32[$6_1 + 104 >> 2];
HEAP32[$6_1 + 12 >> 2] = $2_1;
HEAP16[$6_1 + 96 >> 1] = $3_1 + (($3_1 | 0) != 65535);
$23($12_1, $4_1, $6_1 + 8 | 0);
$7_1 = HEAPU8[$6_1 + 98 | 0];
$4_1 = HEAPU16[$6_1 + 96 >> 1];
$5_1 = $7_1 + $4_1 | 0;
$2_1 = HEAPU8[$6_1 + 83 | 0];
$3_1 = $5_1 + $2_1 | 0;
$10_1 = HEAP32[$0 >> 2];
if (!HEAP32[HEAP32[$10_1 >> 2] + 4 >> 2]) {
$3_1 = ((HEAPU8[$6_1 + 80 | 0] - HEAPU8[$6_1 + 81 | 0] | 0) / 3 << 16 >> 16) + $3_1 | 0
}
$11_1 = HEAP32[$0 + 4 >> 2];
block14 : {
if (($3_1 | 0) >= HEAP32[$11_1 >> 2]) {
break block14
}
if (!$2_1) {
HEAP32[$11_1 >> 2] = $5_1;
if (!$5_1) {
break block14
}
$15_1 = HEAP32[$22_1 >> 2];
$19_1 = $11_1 + 3 | 0;
$17_1 = $11_1 - 2 | 0;
$9_1 = $11_1 + 4 | 0;
$3_1 = HEAPU16[$6_1 + 92 >> 1] | HEAPU8[$25_1 | 0] << 16;
$7_1 = HEAP32[$6_1 + 88 >> 2];
$4_1 = HEAPU8[$6_1 + 95 | 0];
while (1) {
$2_1 = $5_1 - 1 | 0;
$8 = Math_imul($2_1, 3) + $9_1 | 0;
HEAP8[$8 | 0] = $3_1;
HEAP8[$8 + 1 | 0] = $3_1 >>> 8;
HEAP8[$8 + 2 | 0] = $3_1 >>> 16;
$10_1 = $4_1 & 255;
block17 : {
if (!$10_1) {
$5_1 = $2_1;
break block17;
}
$8 = $4_1 & 3;
if ($8) {
$4_1 = $4_1 & 252;
$3_1 = Math_imul($5_1, 3) + $17_1 | 0;
$5_1 = 0;
while (1) {
HEAP8[$3_1 | 0] = 12;
HEAP8[$3_1 + 1 | 0] = 10;
HEAP8[$3_1 + 2 | 0] = 1;
$3_1 = $3_1 - 3 | 0;
$2_1 = $2_1 - 1 | 0;
$5_1 = $5_1 + 1 | 0;
if (($8 | 0) != ($5_1 & 255)) {
continue
}
break;
};
}
$5_1 = $2_1;
if ($10_1 >>> 0 < 4) {
break block17
}
$3_1 = Math_imul($2_1, 3) + $19_1 | 0;
while (1) {
$2_1 = $3_1 - 1 | 0;
HEAP8[$2_1 | 0] = 10;
HEAP8[$2_1 + 1 | 0] = 1;
$2_1 = $3_1 - 9 | 0;
HEAP8[$2_1 | 0] = 1;
HEAP8[$2_1 + 1 | 0] = 12;
HEAP8[$2_1 + 2 | 0] = 10;
HEAP8[$2_1 + 3 | 0] = 1;
HEAP8[$2_1 + 4 | 0] = 12;
HEAP8[$2_1 + 5 | 0] = 10;
HEAP8[$2_1 + 6 | 0] = 1;
HEAP8[$2_1 + 7 | 0] = 12;
$2_1 = $3_1 - 11 | 0;
HEAP8[$2_1 | 0] = 12;
HEAP8[$2_1 + 1 | 0] = 10;
$3_1 = $3_1 - 12 | 0;
$5_1 = $5_1 - 4 | 0;
$4_1 = $4_1 - 4 | 0;
if ($4_1 & 255) {
continue
}
break;
};
}
$3_1 = ($7_1 << 3) + $15_1 | 0;
$7_1 = HEAP32[$3_1 >> 2];
$3_1 = HEAP32[$3_1 + 4 >> 2];
$4_1 = $3_1 >>> 24 | 0;
if ($5_1) {
continue
}
break;
};
$2_1 = HEAP32[$11_1 >> 2];
$2($6_1 + 104 | 0, HEAP32[$0 >> 2] + 488 | 0, 72);
$3_1 = $9_1;
if (($2_1 | 0) <= 0) {
break block14
}
while (1) {
$2_1 = $3_1 + 1 | 0;
if (!(HEAPU8[$3_1 | 0] != 12 & HEAPU8[$2_1 | 0] != 12)) {
HEAP8[$3_1 + 2 | 0] = 1;
$5_1 = $2_1;
$2_1 = HEAPU8[$6_1 + 169 | 0] == HEAPU8[$6_1 + 168 | 0];
HEAP8[$5_1 | 0] = $2_1 ? 12 : 10;
HEAP8[$3_1 | 0] = $2_1 ? 10 : 12;
}
$2_1 = HEAP32[$0 >> 2];
$4_1 = $6_1 + 4 | 0;
HEAP8[$4_1 + 2 | 0] = HEAPU8[$3_1 + 2 | 0];
HEAP16[$6_1 + 4 >> 1] = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8;
$13($2_1, $6_1 + 104 | 0, $4_1);
$3_1 = $3_1 + 3 | 0;
if ($3_1 >>> 0 < Math_imul(HEAP32[$11_1 >> 2], 3) + $9_1 >>> 0) {
continue
}
break;
};
break block14;
}
$8 = $52($10_1, $6_1 + 16 | 0, $4_1, $7_1);
$9_1 = HEAP32[$0 + 36 >> 2] != HEAP32[$0 + 8 >> 2];
if (!$9_1) {
if (HEAP32[HEAP32[$0 + 28 >> 2] + 4 >> 2] >= (0 - $8 | 0)) {
break block14
}
}
$7_1 = HEAP32[$0 + 64 >> 2];
$5_1 = (HEAP32[$0 + 60 >> 2] >>> 3 | 0) - 1 | 0;
$2_1 = HEAP32[$6_1 + 56 >> 2];
$3_1 = HEAP32[$6_1 + 60 >> 2];
$4_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $4_1, 2135587861, -1640531527);
$4_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $4_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($4_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $4_1, 484763065, -1084733587);
$3_1 = i64toi32_i32$HIGH_BITS;
$4_1 = $3_1;
$2_1 = $2_1 ^ $3_1;
$3_1 = HEAPU8[$6_1 + 81 | 0];
$2_1 = $2_1 + $3_1 | 0;
$4_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$2_1 = __wasm_i64_mul($2_1 ^ (($4_1 & 2147483647) << 1 | $2_1 >>> 31), $4_1 ^ $4_1 >>> 31, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$4_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $4_1, 484763065, -1084733587);
$4_1 = ((($2_1 ^ i64toi32_i32$HIGH_BITS) & $5_1) << 1) + $7_1 | 0;
$2_1 = HEAPU16[$4_1 >> 1] + 1 | 0;
$3_1 = Math_clz32($2_1) ^ 31;
$19_1 = $8 + ((Math_imul(HEAP32[$10_1 + 236 >> 2], $2_1 << 3 >>> $3_1 & 7 | $3_1 << 3) | 0) / 8 | 0) | 0;
if (!$9_1) {
if (HEAP32[HEAP32[$0 + 28 >> 2] + 4 >> 2] >= (0 - $19_1 | 0)) {
break block14
}
}
if (!$49($0, $6_1 + 16 | 0)) {
break block14
}
$2_1 = HEAPU16[$4_1 >> 1];
HEAP16[$4_1 >> 1] = (($2_1 | 0) != 65535) + $2_1;
block26 : {
if (!$9_1) {
$15_1 = HEAP32[$0 + 36 >> 2] - 1 | 0;
HEAP32[$0 + 36 >> 2] = $15_1;
$11_1 = HEAP32[$0 + 28 >> 2];
$2_1 = $11_1 + ($15_1 << 3) | 0;
$3_1 = HEAP32[$2_1 >> 2];
$9_1 = HEAP32[$2_1 + 4 >> 2];
$7_1 = HEAP32[$11_1 >> 2];
$2_1 = 0;
block24 : {
if ($15_1 >>> 0 < 2) {
break block24
}
$4_1 = 0;
$5_1 = 1;
while (1) {
$17_1 = $11_1 + ($5_1 << 3) | 0;
$2_1 = $17_1 + 8 | 0;
$10_1 = HEAP32[$2_1 >> 2];
$8 = HEAP32[$17_1 >> 2];
$14_1 = $5_1;
$5_1 = HEAP32[$2_1 + 4 >> 2];
$2_1 = HEAP32[$17_1 + 4 >> 2];
if (($5_1 | 0) < ($2_1 | 0)) {
$2_1 = 1
} else {
$2_1 = $8 >>> 0 > $10_1 >>> 0 & ($2_1 | 0) >= ($5_1 | 0)
}
$2_1 = $14_1 + $2_1 | 0;
$8 = ($2_1 << 3) + $11_1 | 0;
$5_1 = HEAP32[$8 >> 2];
$8 = HEAP32[$8 + 4 >> 2];
if (($9_1 | 0) > ($8 | 0)) {
$14_1 = 1
} else {
$14_1 = ($8 | 0) <= ($9_1 | 0) & $3_1 >>> 0 > $5_1 >>> 0
}
if (!$14_1) {
$2_1 = $4_1;
break block24;
}
$4_1 = $11_1 + ($4_1 << 3) | 0;
HEAP32[$4_1 >> 2] = $5_1;
HEAP32[$4_1 + 4 >> 2] = $8;
$4_1 = $2_1;
$5_1 = $2_1 << 1 | 1;
if ($15_1 >>> 0 > $5_1 >>> 0) {
continue
}
break;
};
}
$2_1 = $11_1 + ($2_1 << 3) | 0;
HEAP32[$2_1 >> 2] = $3_1;
HEAP32[$2_1 + 4 >> 2] = $9_1;
$5_1 = $7_1 ^ -1;
break block26;
}
$5_1 = HEAP32[$0 + 36 >> 2];
}
$2(HEAP32[$0 + 20 >> 2] + Math_imul($5_1, 88) | 0, $6_1 + 16 | 0, 88);
$3_1 = HEAP32[$0 + 36 >> 2];
HEAP32[$0 + 36 >> 2] = $3_1 + 1;
$2_1 = 0;
$4_1 = 0 - $19_1 | 0;
$7_1 = $5_1 ^ -1;
$10_1 = HEAP32[$0 + 28 >> 2];
block27 : {
if (!$3_1) {
break block27
}
while (1) {
$8 = $3_1 - 1 | 0;
$2_1 = $8 >>> 1 | 0;
$9_1 = $10_1 + ($2_1 << 3) | 0;
$5_1 = HEAP32[$9_1 >> 2];
$9_1 = HEAP32[$9_1 + 4 >> 2];
if (($4_1 | 0) < ($9_1 | 0)) {
$14_1 = 1
} else {
$14_1 = ($4_1 | 0) <= ($9_1 | 0) & $5_1 >>> 0 > $7_1 >>> 0
}
if (!$14_1) {
$2_1 = $3_1;
break block27;
}
$3_1 = $10_1 + ($3_1 << 3) | 0;
HEAP32[$3_1 >> 2] = $5_1;
HEAP32[$3_1 + 4 >> 2] = $9_1;
$3_1 = $2_1;
if ($8 >>> 0 > 1) {
continue
}
break;
};
}
$2_1 = $10_1 + ($2_1 << 3) | 0;
HEAP32[$2_1 >> 2] = $7_1;
HEAP32[$2_1 + 4 >> 2] = $4_1;
}
$2_1 = 1;
$21_1 = $21_1 + 1 | 0;
if (($21_1 | 0) != ($13_1 | 0)) {
continue
}
break;
};
}
global$0 = $6_1 + 176 | 0;
return $2_1;
}

function $51($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0;
$7_1 = global$0 - 272 | 0;
global$0 = $7_1;
block16 : {
block15 : {
block4 : {
block1 : {
if (!$2_1) {
$5_1 = HEAP32[$0 + 248 >> 2];
break block1;
}
$15_1 = $1_1 + 56 | 0;
$5_1 = HEAP32[$0 + 248 >> 2];
$12_1 = HEAP32[HEAP32[$0 >> 2] + 4 >> 2];
$4_1 = $1_1;
while (1) {
$6_1 = (HEAP32[$4_1 >> 2] << 6) + $5_1 | 0;
block3 : {
if (HEAPU8[$6_1 + 21 | 0] <= ($12_1 ? HEAPU8[$1_1 + 64 | 0] != 0 : 0) >>> 0) {
break block3
}
$6_1 = HEAPU8[$6_1 + 20 | 0];
$9_1 = $6_1 >>> 2 | 0;
if (($9_1 - 1 | 0) != HEAPU8[($15_1 + ($6_1 << 1 & 6) | 0) + 1 | 0]) {
break block3
}
$8 = $9_1 - 2 | 0;
$6_1 = HEAPU8[$1_1 + 57 | 0];
$9_1 = HEAPU8[$1_1 + 59 | 0];
$6_1 = $6_1 >>> 0 < $9_1 >>> 0 ? $6_1 : $9_1;
$9_1 = HEAPU8[$1_1 + 61 | 0];
$6_1 = $6_1 >>> 0 < $9_1 >>> 0 ? $6_1 : $9_1;
$9_1 = HEAPU8[$1_1 + 63 | 0];
$6_1 = $6_1 >>> 0 < $9_1 >>> 0 ? $6_1 : $9_1;
if (($8 | 0) <= (($6_1 >>> 0 >= 13 ? 13 : $6_1) | 0)) {
break block4
}
}
$4_1 = $4_1 + 4 | 0;
$10_1 = $10_1 + 1 | 0;
if (($10_1 | 0) != 10) {
continue
}
break;
};
}
$12_1 = $7($7_1 + 20 | 0, 248);
$4_1 = $12_1 + (HEAPU8[((HEAP32[$1_1 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 1;
$4_1 = (HEAPU8[((HEAP32[$1_1 + 4 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) + $12_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 2;
$4_1 = (HEAPU8[((HEAP32[$1_1 + 8 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) + $12_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 4;
$4_1 = (HEAPU8[((HEAP32[$1_1 + 12 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) + $12_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 8;
HEAP32[$7_1 + 268 >> 2] = $3_1;
HEAP32[$7_1 + 16 >> 2] = $2_1;
HEAP32[$7_1 + 12 >> 2] = $1_1;
HEAP32[$7_1 + 8 >> 2] = $0;
$4_1 = (HEAPU8[((HEAP32[$1_1 + 16 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) + $12_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 16;
$4_1 = (HEAPU8[((HEAP32[$1_1 + 20 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) + $12_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 32;
$4_1 = (HEAPU8[((HEAP32[$1_1 + 24 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) + $12_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 64;
$4_1 = (HEAPU8[((HEAP32[$1_1 + 28 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) + $12_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 128;
$4_1 = (HEAPU8[((HEAP32[$1_1 + 32 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) + $12_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 256;
$4_1 = (HEAPU8[((HEAP32[$1_1 + 36 >> 2] << 6) + $5_1 | 0) + 20 | 0] & 252) + $12_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] | 512;
$17_1 = $7_1 + 80 | 0;
$9_1 = $69($0, $1_1, $2_1, $17_1);
HEAP32[$7_1 + 264 >> 2] = $9_1;
$10_1 = 0;
while (1) {
$8 = HEAP32[$7_1 + 8 >> 2];
$4_1 = HEAP32[$8 + 248 >> 2];
$11_1 = HEAP32[$7_1 + 12 >> 2];
$15_1 = $4_1 + (HEAP32[$11_1 + ($10_1 << 2) >> 2] << 6) | 0;
$6_1 = HEAPU8[$15_1 + 23 | 0];
if ($6_1) {
$18_1 = $11_1 + 56 | 0;
$0 = 1;
$1_1 = $15_1;
while (1) {
$14_1 = HEAPU8[$1_1 + 20 | 0];
$5_1 = HEAP32[(($14_1 & 252) + $12_1 | 0) + 4 >> 2];
$2_1 = $0;
$13_1 = ($0 | 0) != HEAPU8[$15_1 + 21 | 0];
$0 = HEAP32[$7_1 + 16 >> 2];
if ($0 ? $13_1 : 1) {
$16_1 = HEAP32[$7_1 + 20 >> 2];
$5_1 = $5_1 | ($0 ? 0 - $16_1 | 0 : -1) & $16_1;
}
block9 : {
if (!$5_1) {
$5_1 = 0;
break block9;
}
if (($0 | 0) != 2) {
break block9
}
if ($2_1 >>> 0 >= $6_1 >>> 0) {
break block9
}
$0 = HEAPU8[((HEAP32[$1_1 >> 2] << 6) + $4_1 | 0) + 20 | 0];
$4_1 = ($0 << 1 & 6) + $18_1 | 0;
$0 = $0 >>> 2 | 0;
if ((HEAPU8[$4_1 | 0] + 1 | 0) == ($0 | 0)) {
break block9
}
$5_1 = ($0 | 0) == (HEAPU8[$4_1 + 1 | 0] + 1 | 0) ? $5_1 : 0;
}
if (($2_1 | 0) == 1) {
$0 = $14_1 >>> 2 | 0;
$4_1 = ($14_1 << 1 & 6) + $18_1 | 0;
block12 : {
if (($0 | 0) != (HEAPU8[$4_1 | 0] + 1 | 0)) {
$6_1 = 0;
if (($0 | 0) != (HEAPU8[$4_1 + 1 | 0] + 1 | 0)) {
break block12
}
}
$6_1 = 2048;
}
$5_1 = $6_1 | $5_1;
}
block13 : {
if (!$5_1) {
break block13
}
block14 : {
if ($13_1) {
break block14
}
if (!HEAP32[HEAP32[$8 >> 2] + 4 >> 2]) {
break block14
}
if (!HEAPU8[$11_1 + 64 | 0]) {
break block14
}
if (($9_1 | 0) <= 0) {
break block13
}
$6_1 = 0;
$4_1 = HEAP32[$7_1 + 268 >> 2];
while (1) {
$14_1 = HEAP32[($6_1 << 2) + $17_1 >> 2];
$0 = $5_1;
while (1) {
HEAP8[$4_1 | 0] = $10_1;
HEAP8[$4_1 + 7 | 0] = 0;
$13_1 = $4_1 + 3 | 0;
HEAP8[$13_1 | 0] = $14_1;
HEAP8[$13_1 + 1 | 0] = $14_1 >>> 8;
HEAP8[$13_1 + 2 | 0] = $14_1 >>> 16;
HEAP8[$13_1 + 3 | 0] = $14_1 >>> 24;
HEAP8[$4_1 + 2 | 0] = $2_1;
$16_1 = $4_1 + 1 | 0;
if ($0) {
$13_1 = 31 - Math_clz32($0 - 1 ^ $0) | 0
} else {
$13_1 = 32
}
HEAP8[$16_1 | 0] = $13_1;
$4_1 = $4_1 + 8 | 0;
$0 = $0 - 1 & $0;
if ($0) {
continue
}
break;
};
HEAP32[$7_1 + 268 >> 2] = $4_1;
$6_1 = $6_1 + 1 | 0;
if (($9_1 | 0) != ($6_1 | 0)) {
continue
}
break;
};
break block13;
}
$4_1 = HEAP32[$7_1 + 268 >> 2];
while (1) {
HEAP8[$4_1 | 0] = $10_1;
HEAP8[$4_1 + 7 | 0] = 0;
$0 = $4_1 + 3 | 0;
HEAP8[$0 | 0] = 0;
HEAP8[$0 + 1 | 0] = 0;
HEAP8[$0 + 2 | 0] = 0;
HEAP8[$0 + 3 | 0] = 0;
HEAP8[$4_1 + 2 | 0] = $2_1;
$6_1 = $4_1 + 1 | 0;
if ($5_1) {
$0 = 31 - Math_clz32($5_1 - 1 ^ $5_1) | 0
} else {
$0 = 32
}
HEAP8[$6_1 | 0] = $0;
$4_1 = $4_1 + 8 | 0;
$5_1 = $5_1 - 1 & $5_1;
if ($5_1) {
continue
}
break;
};
HEAP32[$7_1 + 268 >> 2] = $4_1;
}
$0 = $2_1 + 1 | 0;
$4_1 = HEAP32[$8 + 248 >> 2];
$1_1 = $4_1 + (HEAP32[$1_1 >> 2] << 6) | 0;
$6_1 = HEAPU8[$15_1 + 23 | 0];
if ($2_1 >>> 0 < $6_1 >>> 0) {
continue
}
break;
};
}
$10_1 = $10_1 + 1 | 0;
if (($10_1 | 0) != 10) {
continue
}
break;
};
break block15;
}
HEAP8[$3_1 + 7 | 0] = 0;
HEAP8[$3_1 + 3 | 0] = 0;
HEAP8[$3_1 + 4 | 0] = 0;
HEAP8[$3_1 + 5 | 0] = 0;
HEAP8[$3_1 + 6 | 0] = 0;
HEAP8[$3_1 + 1 | 0] = 11;
HEAP8[$3_1 + 2 | 0] = 1;
HEAP8[$3_1 | 0] = $10_1;
$0 = 1;
break block16;
}
$4_1 = HEAP32[$7_1 + 268 >> 2];
if (($9_1 | 0) > 0) {
$2_1 = HEAP32[$7_1 + 12 >> 2];
$15_1 = $2_1 + 56 | 0;
$0 = HEAP32[$7_1 + 20 >> 2];
$6_1 = HEAP32[$7_1 + 16 >> 2];
$14_1 = ($6_1 ? 0 - $0 | 0 : -1) & $0;
$13_1 = HEAP32[$7_1 + 8 >> 2];
$10_1 = 0;
while (1) {
$1_1 = HEAP32[($10_1 << 2) + $17_1 >> 2];
block18 : {
if (!($1_1 & 65280)) {
break block18
}
$0 = HEAPU8[(HEAP32[$13_1 >> 2] + ($1_1 >>> 24 | 0) | 0) + 11 | 0];
$8 = $0 << 1 & 6;
$11_1 = $8 + $15_1 | 0;
$5_1 = $0 >>> 2 | 0;
block20 : {
if ((HEAPU8[$11_1 | 0] + 1 | 0) != ($5_1 | 0)) {
$0 = 0;
if (($5_1 | 0) != (HEAPU8[$11_1 + 1 | 0] + 1 | 0)) {
break block20
}
}
$0 = 2048;
}
block22 : {
block21 : {
if (($6_1 | 0) != 2) {
break block21
}
if (HEAPU8[$15_1 + ($8 | 1) | 0] != ($5_1 - 1 | 0)) {
break block21
}
$8 = HEAPU8[$2_1 + 57 | 0];
$11_1 = HEAPU8[$2_1 + 59 | 0];
$8 = $8 >>> 0 < $11_1 >>> 0 ? $8 : $11_1;
$11_1 = HEAPU8[$2_1 + 61 | 0];
$8 = $8 >>> 0 < $11_1 >>> 0 ? $8 : $11_1;
$11_1 = HEAPU8[$2_1 + 63 | 0];
$8 = $8 >>> 0 < $11_1 >>> 0 ? $8 : $11_1;
if (($5_1 - 2 | 0) <= (($8 >>> 0 >= 13 ? 13 : $8) | 0)) {
break block22
}
}
$0 = $14_1 | HEAP32[(($5_1 << 2) + $12_1 | 0) + 4 >> 2] | $0;
}
if (!$0) {
break block18
}
while (1) {
HEAP8[$4_1 | 0] = 10;
HEAP8[$4_1 + 7 | 0] = 0;
$5_1 = $4_1 + 3 | 0;
HEAP8[$5_1 | 0] = $1_1;
HEAP8[$5_1 + 1 | 0] = $1_1 >>> 8;
HEAP8[$5_1 + 2 | 0] = $1_1 >>> 16;
HEAP8[$5_1 + 3 | 0] = $1_1 >>> 24;
HEAP8[$4_1 + 2 | 0] = 1;
$8 = $4_1 + 1 | 0;
if ($0) {
$5_1 = 31 - Math_clz32($0 - 1 ^ $0) | 0
} else {
$5_1 = 32
}
HEAP8[$8 | 0] = $5_1;
$4_1 = $4_1 + 8 | 0;
$0 = $0 - 1 & $0;
if ($0) {
continue
}
break;
};
HEAP32[$7_1 + 268 >> 2] = $4_1;
}
$10_1 = $10_1 + 1 | 0;
if (($9_1 | 0) != ($10_1 | 0)) {
continue
}
break;
};
}
$0 = $4_1 - $3_1 >> 3;
}
global$0 = $7_1 + 272 | 0;
return $0;
}

function $52($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0, $43_1 = 0, $44_1 = 0, $45_1 = 0, $46_1 = 0, $47_1 = 0, $48_1 = 0, $49_1 = 0, $50_1 = 0, $51_1 = 0, $52_1 = 0, $53_1 = 0, $54_1 = 0, $55_1 = 0, $56_1 = 0, $57_1 = 0, $58_1 = 0, $59_1 = 0, $60_1 = 0, $61_1 = 0, $62_1 = 0, $63_1 = 0, $64_1 = 0, $65_1 = 0, $66_1 = 0, $67_1 = 0, $68_1 = 0, $69_1 = 0, $70_1 = 0, $71_1 = 0, $72_1 = 0, $73_1 = 0, $74_1 = 0, $75_1 = 0, $76_1 = 0, $77_1 = 0, $78_1 = 0, $79_1 = 0, $80_1 = 0, $81_1 = 0, $82_1 = 0, $83_1 = 0, $84_1 = 0, $85_1 = 0, $86 = 0, $87 = 0, $88 = 0, $89 = 0, $90 = 0, $91 = 0, $92 = 0, $93 = 0, $94 = 0, $95 = 0, $96 = 0, $97 = 0, $98 = 0, $99 = 0, $100 = 0, $101 = 0, $102 = 0;
$12_1 = HEAP32[$0 + 248 >> 2];
$23_1 = $12_1 + (HEAP32[$1_1 + 36 >> 2] << 6) | 0;
$8 = HEAPU8[$23_1 + 20 | 0];
$4_1 = $8 & 31;
if (($8 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$8 = 0;
} else {
$8 = 1 << $4_1;
$4_1 = $8 - 1 & 1 >>> 32 - $4_1;
}
$30_1 = $8;
$8 = $4_1;
$24_1 = $12_1 + (HEAP32[$1_1 + 32 >> 2] << 6) | 0;
$22_1 = HEAPU8[$24_1 + 20 | 0];
$4_1 = $22_1 & 31;
if (($22_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$14_1 = 0;
} else {
$22_1 = 1 << $4_1;
$4_1 = $22_1 - 1 & 1 >>> 32 - $4_1;
$14_1 = $22_1;
}
$22_1 = $4_1;
$25_1 = $12_1 + (HEAP32[$1_1 + 28 >> 2] << 6) | 0;
$18_1 = HEAPU8[$25_1 + 20 | 0];
$4_1 = $18_1 & 31;
if (($18_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$18_1 = 0;
} else {
$18_1 = 1 << $4_1;
$4_1 = $18_1 - 1 & 1 >>> 32 - $4_1;
}
$31_1 = $18_1;
$18_1 = $4_1;
$5_1 = $12_1 + (HEAP32[$1_1 + 24 >> 2] << 6) | 0;
$19_1 = HEAPU8[$5_1 + 20 | 0];
$4_1 = $19_1 & 31;
if (($19_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$19_1 = 0;
} else {
$19_1 = 1 << $4_1;
$4_1 = $19_1 - 1 & 1 >>> 32 - $4_1;
}
$34_1 = $19_1;
$19_1 = $4_1;
$15_1 = $12_1 + (HEAP32[$1_1 + 20 >> 2] << 6) | 0;
$20_1 = HEAPU8[$15_1 + 20 | 0];
$4_1 = $20_1 & 31;
if (($20_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$20_1 = 0;
} else {
$20_1 = 1 << $4_1;
$4_1 = $20_1 - 1 & 1 >>> 32 - $4_1;
}
$35_1 = $20_1;
$20_1 = $4_1;
$16_1 = $12_1 + (HEAP32[$1_1 + 16 >> 2] << 6) | 0;
$6_1 = HEAPU8[$16_1 + 20 | 0];
$4_1 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$6_1 = 0;
} else {
$6_1 = 1 << $4_1;
$4_1 = $6_1 - 1 & 1 >>> 32 - $4_1;
}
$36_1 = $6_1;
$6_1 = $4_1;
$26_1 = $12_1 + (HEAP32[$1_1 + 12 >> 2] << 6) | 0;
$7_1 = HEAPU8[$26_1 + 20 | 0];
$4_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$7_1 = 0;
} else {
$7_1 = 1 << $4_1;
$4_1 = $7_1 - 1 & 1 >>> 32 - $4_1;
}
$37_1 = $7_1;
$7_1 = $4_1;
$27_1 = $12_1 + (HEAP32[$1_1 + 8 >> 2] << 6) | 0;
$9_1 = HEAPU8[$27_1 + 20 | 0];
$4_1 = $9_1 & 31;
if (($9_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$9_1 = 0;
} else {
$9_1 = 1 << $4_1;
$4_1 = $9_1 - 1 & 1 >>> 32 - $4_1;
}
$38_1 = $9_1;
$9_1 = $4_1;
$28_1 = $12_1 + (HEAP32[$1_1 + 4 >> 2] << 6) | 0;
$13_1 = HEAPU8[$28_1 + 20 | 0];
$4_1 = $13_1 & 31;
if (($13_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$13_1 = 0;
} else {
$13_1 = 1 << $4_1;
$4_1 = $13_1 - 1 & 1 >>> 32 - $4_1;
}
$39_1 = $13_1;
$13_1 = $4_1;
$12_1 = $12_1 + (HEAP32[$1_1 >> 2] << 6) | 0;
$33_1 = HEAPU8[$12_1 + 20 | 0];
$4_1 = $33_1 & 31;
$11_1 = $14_1;
if (($33_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$14_1 = 0;
} else {
$14_1 = 1 << $4_1;
$4_1 = $14_1 - 1 & 1 >>> 32 - $4_1;
}
$30_1 = $30_1 | ($11_1 | ($38_1 | ($14_1 | $39_1) | $37_1 | $36_1 | $35_1 | $34_1 | $31_1));
$8 = $4_1 | $13_1 | $9_1 | $7_1 | $6_1 | $20_1 | $19_1 | $18_1 | $22_1 | $8;
$14_1 = $8;
$4_1 = $8 | $8 >>> 2;
$9_1 = $4_1 >>> 5 | $4_1 >>> 4;
$8 = $30_1 | (($8 & 3) << 30 | $30_1 >>> 2);
$31_1 = ($4_1 & 31) << 27 | $8 >>> 5 | (($4_1 & 15) << 28 | $8 >>> 4);
$13_1 = $31_1 & 286331153;
$4_1 = $9_1 & 17895697;
$34_1 = HEAP32[$23_1 + 56 >> 2];
$35_1 = HEAP32[$23_1 + 60 >> 2];
$36_1 = HEAP32[$23_1 + 40 >> 2];
$37_1 = HEAP32[$23_1 + 44 >> 2];
$38_1 = HEAP32[$23_1 + 48 >> 2];
$39_1 = HEAP32[$23_1 + 52 >> 2];
$33_1 = HEAP32[$23_1 + 28 >> 2];
$40_1 = HEAP32[$24_1 + 56 >> 2];
$41_1 = HEAP32[$24_1 + 60 >> 2];
$42_1 = HEAP32[$24_1 + 40 >> 2];
$43_1 = HEAP32[$24_1 + 44 >> 2];
$44_1 = HEAP32[$24_1 + 48 >> 2];
$45_1 = HEAP32[$24_1 + 52 >> 2];
$46_1 = HEAP32[$24_1 + 28 >> 2];
$47_1 = HEAP32[$25_1 + 56 >> 2];
$48_1 = HEAP32[$25_1 + 60 >> 2];
$49_1 = HEAP32[$25_1 + 40 >> 2];
$50_1 = HEAP32[$25_1 + 44 >> 2];
$51_1 = HEAP32[$25_1 + 48 >> 2];
$52_1 = HEAP32[$25_1 + 52 >> 2];
$53_1 = HEAP32[$25_1 + 28 >> 2];
$54_1 = HEAP32[$5_1 + 56 >> 2];
$55_1 = HEAP32[$5_1 + 60 >> 2];
$56_1 = HEAP32[$5_1 + 40 >> 2];
$57_1 = HEAP32[$5_1 + 44 >> 2];
$58_1 = HEAP32[$5_1 + 48 >> 2];
$59_1 = HEAP32[$5_1 + 52 >> 2];
$60_1 = HEAP32[$5_1 + 28 >> 2];
$61_1 = HEAP32[$15_1 + 56 >> 2];
$62_1 = HEAP32[$15_1 + 60 >> 2];
$63_1 = HEAP32[$15_1 + 40 >> 2];
$64_1 = HEAP32[$15_1 + 44 >> 2];
$65_1 = HEAP32[$15_1 + 48 >> 2];
$66_1 = HEAP32[$15_1 + 52 >> 2];
$15_1 = HEAP32[$15_1 + 28 >> 2];
$67_1 = HEAP32[$16_1 + 56 >> 2];
$68_1 = HEAP32[$16_1 + 60 >> 2];
$69_1 = HEAP32[$16_1 + 40 >> 2];
$70_1 = HEAP32[$16_1 + 44 >> 2];
$71_1 = HEAP32[$16_1 + 48 >> 2];
$72_1 = HEAP32[$16_1 + 52 >> 2];
$16_1 = HEAP32[$16_1 + 28 >> 2];
$73_1 = HEAP32[$26_1 + 56 >> 2];
$74_1 = HEAP32[$26_1 + 60 >> 2];
$75_1 = HEAP32[$26_1 + 40 >> 2];
$76_1 = HEAP32[$26_1 + 44 >> 2];
$77_1 = HEAP32[$26_1 + 48 >> 2];
$78_1 = HEAP32[$26_1 + 52 >> 2];
$26_1 = HEAP32[$26_1 + 28 >> 2];
$79_1 = HEAP32[$27_1 + 56 >> 2];
$80_1 = HEAP32[$27_1 + 60 >> 2];
$81_1 = HEAP32[$27_1 + 40 >> 2];
$82_1 = HEAP32[$27_1 + 44 >> 2];
$83_1 = HEAP32[$27_1 + 48 >> 2];
$84_1 = HEAP32[$27_1 + 52 >> 2];
$27_1 = HEAP32[$27_1 + 28 >> 2];
$85_1 = HEAP32[$28_1 + 56 >> 2];
$86 = HEAP32[$28_1 + 60 >> 2];
$87 = HEAP32[$28_1 + 40 >> 2];
$88 = HEAP32[$28_1 + 44 >> 2];
$89 = HEAP32[$28_1 + 48 >> 2];
$90 = HEAP32[$28_1 + 52 >> 2];
$28_1 = HEAP32[$28_1 + 28 >> 2];
$91 = HEAP32[$12_1 + 56 >> 2];
$92 = HEAP32[$12_1 + 60 >> 2];
$93 = HEAP32[$12_1 + 40 >> 2];
$94 = HEAP32[$12_1 + 44 >> 2];
$95 = HEAP32[$12_1 + 48 >> 2];
$96 = HEAP32[$12_1 + 52 >> 2];
$97 = HEAP32[$12_1 + 28 >> 2];
$98 = HEAP32[$0 + 12 >> 2];
$99 = HEAP32[$0 + 8 >> 2];
$100 = HEAP32[$0 + 228 >> 2];
$101 = HEAPU8[$1_1 + 67 | 0];
$102 = HEAP32[$0 + 16 >> 2];
$12_1 = HEAPU8[$1_1 + 62 | 0];
$23_1 = HEAPU8[$1_1 + 60 | 0];
$24_1 = HEAPU8[$1_1 + 58 | 0];
$25_1 = HEAPU8[$1_1 + 56 | 0];
$22_1 = HEAPU8[$1_1 + 63 | 0];
$18_1 = HEAPU8[$1_1 + 61 | 0];
$19_1 = HEAPU8[$1_1 + 59 | 0];
$20_1 = HEAPU8[$1_1 + 57 | 0];
$8 = HEAPU8[$1_1 + 64 | 0];
if ($8) {
$6_1 = HEAPU8[$1_1 + 66 | 0];
$7_1 = ($0 + 8 | 0) + ($6_1 << 2) | 0;
$6_1 = ((((Math_imul(HEAP32[$7_1 + 168 >> 2], HEAPU8[$1_1 + 65 | 0]) | 0) / 4 | 0) + Math_imul($8, HEAP32[$7_1 + 152 >> 2]) | 0) + Math_imul(HEAP32[$0 + 232 >> 2], 3 - $6_1 | 0) | 0) + ((Math_imul(HEAP32[$0 + 156 >> 2], Math_imul($8, $8)) | 0) / 64 | 0) | 0;
$7_1 = HEAP32[$1_1 + 48 >> 2];
$5_1 = $7_1 >>> 4 | 0;
$32_1 = $6_1 + Math_imul(HEAP32[$0 + 136 >> 2], $5_1 & 15) | 0;
$11_1 = HEAP32[$0 + 140 >> 2];
$6_1 = HEAP32[$1_1 + 52 >> 2];
$10_1 = $6_1 >>> 4 | 0;
$17_1 = $7_1 & 986880;
$5_1 = $17_1 + (($5_1 | ($6_1 & 15) << 28) & 3840) | 0;
__wasm_i64_mul($5_1, $5_1 >>> 0 < $17_1 >>> 0, 16843009, 16843009);
$5_1 = i64toi32_i32$HIGH_BITS;
$17_1 = HEAP32[$0 + 144 >> 2];
__wasm_i64_mul(0, ($10_1 & 3840) + ($6_1 & 986880) | 0, 16843009, 16843009);
$5_1 = ((Math_imul($5_1 >>> 24 | 0, $11_1) + $32_1 | 0) + Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $17_1) | 0) + Math_imul(HEAP32[$0 + 148 >> 2], $6_1 >>> 20 | 0) | 0;
$32_1 = HEAP32[$0 + 152 >> 2];
$7_1 = __wasm_i64_mul($13_1, $4_1, 15, 0) & $7_1;
$6_1 = i64toi32_i32$HIGH_BITS & $6_1;
$11_1 = $6_1 >>> 4 | 0;
$10_1 = $7_1 & 252645135;
$7_1 = $10_1 + ((($6_1 & 15) << 28 | $7_1 >>> 4) & 252645135) | 0;
$6_1 = ($11_1 & 986895) + ($6_1 & 252645135) | 0;
__wasm_i64_mul($7_1, $7_1 >>> 0 < $10_1 >>> 0 ? $6_1 + 1 | 0 : $6_1, 16843009, 16843009);
$32_1 = ((Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $32_1) | 0) / 8 | 0) + $5_1 | 0;
}
block1 : {
if (HEAPU8[$0 + 244 | 0] != 1) {
break block1
}
$21_1 = Math_imul(HEAP32[$0 + 224 >> 2], HEAPU8[$1_1 + 69 | 0]) + ((Math_imul(HEAP32[$0 + 220 >> 2], HEAPU16[$1_1 + 70 >> 1]) | 0) / 8 | 0) | 0;
$7_1 = HEAPU8[$1_1 + 68 | 0];
$6_1 = $7_1 & 31;
$10_1 = HEAP32[$1_1 + 40 >> 2];
if (($7_1 & 63) >>> 0 >= 32) {
$5_1 = -1 << $6_1;
$11_1 = 0;
} else {
$11_1 = -1 << $6_1;
$5_1 = $11_1 | (1 << $6_1) - 1 & -1 >>> 32 - $6_1;
}
$7_1 = ($7_1 | 0) == 64;
$6_1 = $10_1 & ($7_1 ? -1 : $11_1 ^ -1);
$7_1 = HEAP32[$1_1 + 44 >> 2] & ($7_1 ? -1 : $5_1 ^ -1);
if (!($6_1 | $7_1)) {
break block1
}
$11_1 = HEAP32[$0 + 208 >> 2];
$5_1 = $1_1 + 56 | 0;
$1_1 = Math_clz32($7_1);
$1_1 = HEAPU8[(HEAP32[$0 >> 2] + ((($1_1 | 0) == 32 ? Math_clz32($6_1) + 32 | 0 : $1_1) ^ 63) | 0) + 11 | 0];
$10_1 = $5_1 + ($1_1 << 1 & 6) | 0;
$5_1 = $1_1 >>> 2 | 0;
block3 : {
if ((HEAPU8[$10_1 | 0] + 1 | 0) != ($5_1 | 0)) {
$1_1 = 0;
if (($5_1 | 0) != (HEAPU8[$10_1 + 1 | 0] + 1 | 0)) {
break block3
}
}
$1_1 = $11_1;
}
$11_1 = $1_1 + $21_1 | 0;
$21_1 = $5_1 << 2;
$1_1 = $21_1 & 31;
$10_1 = HEAP32[$0 + 212 >> 2];
if (($21_1 & 63) >>> 0 >= 32) {
$1_1 = $4_1 >>> $1_1 | 0
} else {
$1_1 = ((1 << $1_1) - 1 & $4_1) << 32 - $1_1 | $13_1 >>> $1_1
}
$21_1 = ($11_1 + ($1_1 & 1 ? $10_1 : 0) | 0) + ((Math_imul(HEAP32[$0 + 216 >> 2], $5_1 - 7 | 0) | 0) / 8 | 0) | 0;
$11_1 = HEAP32[$0 + 192 >> 2];
$5_1 = $6_1 & HEAP32[$0 + 560 >> 2];
$10_1 = $5_1;
$1_1 = $7_1 & HEAP32[$0 + 564 >> 2];
$17_1 = (($1_1 & 1) << 31 | $5_1 >>> 1) & 1431655765;
$5_1 = $5_1 - $17_1 | 0;
$1_1 = $1_1 - (($1_1 >>> 1 & 1431655765) + ($10_1 >>> 0 < $17_1 >>> 0) | 0) | 0;
$10_1 = $1_1 >>> 2 | 0;
$17_1 = $5_1 & 858993459;
$5_1 = $17_1 + ((($1_1 & 3) << 30 | $5_1 >>> 2) & 858993459) | 0;
$29_1 = $5_1 & 117901063;
$1_1 = ($10_1 & 858993459) + ($1_1 & 858993459) | 0;
$1_1 = $5_1 >>> 0 < $17_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$5_1 = $29_1 + ((($1_1 & 15) << 28 | $5_1 >>> 4) & 117901063) | 0;
$1_1 = ($1_1 >>> 4 & 117901063) + ($1_1 & 117901063) | 0;
__wasm_i64_mul($5_1, $5_1 >>> 0 < $29_1 >>> 0 ? $1_1 + 1 | 0 : $1_1, 16843009, 16843009);
$21_1 = Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $11_1) + $21_1 | 0;
$11_1 = HEAP32[$0 + 196 >> 2];
$5_1 = $6_1 & HEAP32[$0 + 568 >> 2];
$1_1 = $7_1 & HEAP32[$0 + 572 >> 2];
$10_1 = (($1_1 & 1) << 31 | $5_1 >>> 1) & 1431655765;
$17_1 = $5_1 - $10_1 | 0;
$29_1 = $17_1 & 858993459;
$1_1 = $1_1 - (($1_1 >>> 1 & 1431655765) + ($5_1 >>> 0 < $10_1 >>> 0) | 0) | 0;
$5_1 = $29_1 + ((($1_1 & 3) << 30 | $17_1 >>> 2) & 858993459) | 0;
$10_1 = $5_1 & 117901063;
$1_1 = ($1_1 >>> 2 & 858993459) + ($1_1 & 858993459) | 0;
$1_1 = $5_1 >>> 0 < $29_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$5_1 = $10_1 + ((($1_1 & 15) << 28 | $5_1 >>> 4) & 117901063) | 0;
$1_1 = ($1_1 >>> 4 & 117901063) + ($1_1 & 117901063) | 0;
__wasm_i64_mul($5_1, $5_1 >>> 0 < $10_1 >>> 0 ? $1_1 + 1 | 0 : $1_1, 16843009, 16843009);
$21_1 = Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $11_1) + $21_1 | 0;
$11_1 = HEAP32[$0 + 200 >> 2];
$5_1 = $6_1 & HEAP32[$0 + 576 >> 2];
$1_1 = $7_1 & HEAP32[$0 + 580 >> 2];
$10_1 = (($1_1 & 1) << 31 | $5_1 >>> 1) & 1431655765;
$17_1 = $5_1 - $10_1 | 0;
$29_1 = $17_1 & 858993459;
$1_1 = $1_1 - (($1_1 >>> 1 & 1431655765) + ($5_1 >>> 0 < $10_1 >>> 0) | 0) | 0;
$5_1 = $29_1 + ((($1_1 & 3) << 30 | $17_1 >>> 2) & 858993459) | 0;
$10_1 = $5_1 & 117901063;
$1_1 = ($1_1 >>> 2 & 858993459) + ($1_1 & 858993459) | 0;
$1_1 = $5_1 >>> 0 < $29_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$5_1 = $10_1 + ((($1_1 & 15) << 28 | $5_1 >>> 4) & 117901063) | 0;
$1_1 = ($1_1 >>> 4 & 117901063) + ($1_1 & 117901063) | 0;
__wasm_i64_mul($5_1, $5_1 >>> 0 < $10_1 >>> 0 ? $1_1 + 1 | 0 : $1_1, 16843009, 16843009);
$5_1 = Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $11_1) + $21_1 | 0;
$21_1 = HEAP32[$0 + 204 >> 2];
$6_1 = $6_1 & HEAP32[$0 + 584 >> 2];
$1_1 = $7_1 & HEAP32[$0 + 588 >> 2];
$7_1 = (($1_1 & 1) << 31 | $6_1 >>> 1) & 1431655765;
$11_1 = $6_1 - $7_1 | 0;
$10_1 = $11_1 & 858993459;
$1_1 = $1_1 - (($1_1 >>> 1 & 1431655765) + ($6_1 >>> 0 < $7_1 >>> 0) | 0) | 0;
$6_1 = $10_1 + ((($1_1 & 3) << 30 | $11_1 >>> 2) & 858993459) | 0;
$7_1 = $6_1 & 117901063;
$1_1 = ($1_1 >>> 2 & 858993459) + ($1_1 & 858993459) | 0;
$1_1 = $6_1 >>> 0 < $10_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$6_1 = $7_1 + ((($1_1 & 15) << 28 | $6_1 >>> 4) & 117901063) | 0;
$1_1 = ($1_1 >>> 4 & 117901063) + ($1_1 & 117901063) | 0;
__wasm_i64_mul($6_1, $6_1 >>> 0 < $7_1 >>> 0 ? $1_1 + 1 | 0 : $1_1, 16843009, 16843009);
$21_1 = Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $21_1) + $5_1 | 0;
}
$6_1 = (((((((($28_1 + $97 | 0) + $27_1 | 0) + $26_1 | 0) + $16_1 | 0) + $15_1 | 0) + $60_1 | 0) + $53_1 | 0) + $46_1 | 0) + $33_1 | 0;
$1_1 = $6_1 + Math_imul($8 - $101 | 0, $102) | 0;
$5_1 = $1_1;
$7_1 = $1_1 >> 31;
$1_1 = Math_imul($8 - 24 | 0, $100);
$8 = __wasm_i64_mul($5_1, $7_1, $1_1, $1_1 >> 31);
$7_1 = i64toi32_i32$HIGH_BITS;
$1_1 = $7_1 >> 31;
$8 = $1_1 ^ $8;
$8 = $1_1 ^ __wasm_i64_udiv($8 - $1_1 | 0, ($1_1 ^ $7_1) - (($1_1 >>> 0 > $8 >>> 0) + $1_1 | 0) | 0, 16384, 0);
$7_1 = $8 - $1_1 | 0;
i64toi32_i32$HIGH_BITS = (i64toi32_i32$HIGH_BITS ^ $1_1) - (($1_1 >>> 0 > $8 >>> 0) + $1_1 | 0) | 0;
$1_1 = HEAP32[$0 + 100 >> 2];
$8 = $31_1 & 16843009;
$5_1 = $8 + ((($9_1 & 15) << 28 | $31_1 >>> 4) & 16843009) | 0;
$9_1 = ($9_1 >>> 4 & 65793) + ($9_1 & 16843009) | 0;
__wasm_i64_mul($5_1, $5_1 >>> 0 < $8 >>> 0 ? $9_1 + 1 | 0 : $9_1, 16843009, 16843009);
$3_1 = ((($7_1 + (($6_1 + Math_imul($2_1, $99) | 0) + Math_imul($3_1, $98) | 0) | 0) + $32_1 | 0) + $21_1 | 0) + Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $1_1) | 0;
$8 = HEAP32[$0 + 104 >> 2];
$1_1 = $86 | $92 | $80_1 | $74_1 | $68_1 | $62_1 | $55_1 | $48_1 | $41_1 | $35_1;
$2_1 = $1_1 & $4_1;
$6_1 = $2_1 >>> 4 | 0;
$7_1 = $85_1 | $91 | $79_1 | $73_1 | $67_1 | $61_1 | $54_1 | $47_1 | $40_1 | $34_1;
$9_1 = $7_1 & $13_1;
$5_1 = (($2_1 & 15) << 28 | $9_1 >>> 4) & 16843009;
$9_1 = $9_1 & 16843009;
$5_1 = $5_1 + $9_1 | 0;
$2_1 = ($6_1 & 65793) + ($2_1 & 16843009) | 0;
__wasm_i64_mul($5_1, $5_1 >>> 0 < $9_1 >>> 0 ? $2_1 + 1 | 0 : $2_1, 16843009, 16843009);
$3_1 = Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $8) + $3_1 | 0;
$8 = HEAP32[$0 + 108 >> 2];
$2_1 = $1_1 >>> 1 & $4_1;
$4_1 = $2_1 >>> 4 | 0;
$1_1 = (($1_1 & 1) << 31 | $7_1 >>> 1) & $13_1;
$6_1 = $1_1 & 16843009;
$1_1 = $6_1 + ((($2_1 & 15) << 28 | $1_1 >>> 4) & 16843009) | 0;
$2_1 = ($4_1 & 65793) + ($2_1 & 16843009) | 0;
__wasm_i64_mul($1_1, $1_1 >>> 0 < $6_1 >>> 0 ? $2_1 + 1 | 0 : $2_1, 16843009, 16843009);
$6_1 = Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $8) + $3_1 | 0;
$7_1 = HEAP32[$0 + 112 >> 2];
$2_1 = ($12_1 << 2) + 4 & 252 | 3;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $1_1;
$2_1 = 0;
} else {
$2_1 = 1 << $1_1;
$4_1 = $2_1 - 1 & 1 >>> 32 - $1_1;
}
$9_1 = $2_1;
$2_1 = $4_1;
$3_1 = ($23_1 << 2) + 4 & 252 | 2;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$1_1 = 1 << $1_1;
$3_1 = 0;
} else {
$3_1 = 1 << $1_1;
$1_1 = $3_1 - 1 & 1 >>> 32 - $1_1;
}
$13_1 = $3_1;
$3_1 = $1_1;
$4_1 = ($24_1 << 2) + 4 & 252 | 1;
$1_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$1_1 = 1 << $1_1;
$4_1 = 0;
} else {
$4_1 = 1 << $1_1;
$1_1 = $4_1 - 1 & 1 >>> 32 - $1_1;
}
$5_1 = $4_1;
$8 = $1_1;
$15_1 = ($25_1 << 2) + 4 & 252;
$4_1 = $15_1 & 31;
$16_1 = ($20_1 << 2) + 4 & 252;
$1_1 = $16_1 & 31;
$11_1 = $5_1;
if (($16_1 & 63) >>> 0 >= 32) {
$1_1 = 1 << $1_1;
$5_1 = 0;
} else {
$16_1 = 1 << $1_1;
$1_1 = $16_1 - 1 & 1 >>> 32 - $1_1;
$5_1 = $16_1;
}
if (($15_1 & 63) >>> 0 >= 32) {
$4_1 = 1 << $4_1;
$15_1 = 0;
} else {
$15_1 = 1 << $4_1;
$4_1 = $15_1 - 1 & 1 >>> 32 - $4_1;
}
$5_1 = $11_1 | ($5_1 | $15_1);
$4_1 = $1_1 | $4_1 | $8;
$8 = ($19_1 << 2) + 4 & 252 | 1;
$1_1 = $8 & 31;
if (($8 & 63) >>> 0 >= 32) {
$1_1 = 1 << $1_1;
$8 = 0;
} else {
$8 = 1 << $1_1;
$1_1 = $8 - 1 & 1 >>> 32 - $1_1;
}
$8 = $8 | $5_1 | $13_1;
$3_1 = $1_1 | $4_1 | $3_1;
$4_1 = ($18_1 << 2) + 4 & 252 | 2;
$1_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$1_1 = 1 << $1_1;
$4_1 = 0;
} else {
$4_1 = 1 << $1_1;
$1_1 = $4_1 - 1 & 1 >>> 32 - $1_1;
}
$4_1 = $4_1 | $8 | $9_1;
$8 = $1_1 | $3_1 | $2_1;
$2_1 = ($22_1 << 2) + 4 & 252 | 3;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$1_1 = 1 << $1_1;
$2_1 = 0;
} else {
$2_1 = 1 << $1_1;
$1_1 = $2_1 - 1 & 1 >>> 32 - $1_1;
}
$2_1 = $2_1 | $4_1;
$3_1 = $30_1 & $2_1;
$4_1 = $1_1 | $8;
$1_1 = $14_1 & $4_1;
$8 = (($1_1 & 1) << 31 | $3_1 >>> 1) & 1431655765;
$9_1 = $3_1 - $8 | 0;
$13_1 = $9_1 & 858993459;
$3_1 = $1_1 - (($1_1 >>> 1 & 1431655765) + ($3_1 >>> 0 < $8 >>> 0) | 0) | 0;
$1_1 = $13_1 + ((($3_1 & 3) << 30 | $9_1 >>> 2) & 858993459) | 0;
$3_1 = ($3_1 >>> 2 & 858993459) + ($3_1 & 858993459) | 0;
$3_1 = $1_1 >>> 0 < $13_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$8 = $3_1 >>> 4 | 0;
$9_1 = $1_1 & 117901063;
$1_1 = $9_1 + ((($3_1 & 15) << 28 | $1_1 >>> 4) & 117901063) | 0;
$3_1 = ($8 & 117901063) + ($3_1 & 117901063) | 0;
__wasm_i64_mul($1_1, $1_1 >>> 0 < $9_1 >>> 0 ? $3_1 + 1 | 0 : $3_1, 16843009, 16843009);
$8 = Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $7_1) + $6_1 | 0;
$6_1 = HEAP32[$0 + 116 >> 2];
$3_1 = ($89 | $95 | $83_1 | $77_1 | $71_1 | $65_1 | $58_1 | $51_1 | $44_1 | $38_1) & $2_1;
$1_1 = ($90 | $96 | $84_1 | $78_1 | $72_1 | $66_1 | $59_1 | $52_1 | $45_1 | $39_1) & $4_1;
$7_1 = (($1_1 & 1) << 31 | $3_1 >>> 1) & 1431655765;
$9_1 = $3_1 - $7_1 | 0;
$13_1 = $9_1 & 858993459;
$1_1 = $1_1 - (($1_1 >>> 1 & 1431655765) + ($3_1 >>> 0 < $7_1 >>> 0) | 0) | 0;
$3_1 = $13_1 + ((($1_1 & 3) << 30 | $9_1 >>> 2) & 858993459) | 0;
$7_1 = $3_1 & 117901063;
$1_1 = ($1_1 >>> 2 & 858993459) + ($1_1 & 858993459) | 0;
$1_1 = $3_1 >>> 0 < $13_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$3_1 = $7_1 + ((($1_1 & 15) << 28 | $3_1 >>> 4) & 117901063) | 0;
$1_1 = ($1_1 >>> 4 & 117901063) + ($1_1 & 117901063) | 0;
__wasm_i64_mul($3_1, $3_1 >>> 0 < $7_1 >>> 0 ? $1_1 + 1 | 0 : $1_1, 16843009, 16843009);
$3_1 = Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $6_1) + $8 | 0;
$8 = HEAP32[$0 + 120 >> 2];
$2_1 = ($87 | $93 | $81_1 | $75_1 | $69_1 | $63_1 | $56_1 | $49_1 | $42_1 | $36_1) & $2_1;
$1_1 = ($88 | $94 | $82_1 | $76_1 | $70_1 | $64_1 | $57_1 | $50_1 | $43_1 | $37_1) & $4_1;
$4_1 = (($1_1 & 1) << 31 | $2_1 >>> 1) & 1431655765;
$6_1 = $2_1 - $4_1 | 0;
$7_1 = $6_1 & 858993459;
$2_1 = $1_1 - (($1_1 >>> 1 & 1431655765) + ($2_1 >>> 0 < $4_1 >>> 0) | 0) | 0;
$1_1 = $7_1 + ((($2_1 & 3) << 30 | $6_1 >>> 2) & 858993459) | 0;
$2_1 = ($2_1 >>> 2 & 858993459) + ($2_1 & 858993459) | 0;
$2_1 = $1_1 >>> 0 < $7_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
$4_1 = $2_1 >>> 4 | 0;
$6_1 = $1_1 & 117901063;
$1_1 = $6_1 + ((($2_1 & 15) << 28 | $1_1 >>> 4) & 117901063) | 0;
$2_1 = ($4_1 & 117901063) + ($2_1 & 117901063) | 0;
__wasm_i64_mul($1_1, $1_1 >>> 0 < $6_1 >>> 0 ? $2_1 + 1 | 0 : $2_1, 16843009, 16843009);
$1_1 = $19_1 >>> 0 > $20_1 >>> 0 ? $20_1 : $19_1;
$1_1 = $1_1 >>> 0 < $18_1 >>> 0 ? $1_1 : $18_1;
$1_1 = $1_1 >>> 0 < $22_1 >>> 0 ? $1_1 : $22_1;
$1_1 = $1_1 >>> 0 >= 13 ? 13 : $1_1;
$2_1 = $12_1 - $1_1 | 0;
$4_1 = Math_imul($2_1, $2_1);
$2_1 = $25_1 - $1_1 | 0;
$14_1 = Math_imul($2_1, $2_1);
$2_1 = $20_1 - $1_1 | 0;
$14_1 = $14_1 + Math_imul($2_1, $2_1) | 0;
$2_1 = $24_1 - $1_1 | 0;
$14_1 = $14_1 + Math_imul($2_1, $2_1) | 0;
$2_1 = $19_1 - $1_1 | 0;
$14_1 = $14_1 + Math_imul($2_1, $2_1) | 0;
$2_1 = $23_1 - $1_1 | 0;
$14_1 = $14_1 + Math_imul($2_1, $2_1) | 0;
$2_1 = $18_1 - $1_1 | 0;
$4_1 = $4_1 + ($14_1 + Math_imul($2_1, $2_1) | 0) | 0;
$2_1 = $22_1 - $1_1 | 0;
return (((Math_imul(i64toi32_i32$HIGH_BITS >>> 24 | 0, $8) + $3_1 | 0) + ((Math_imul(HEAP32[$0 + 124 >> 2], $4_1 + Math_imul($2_1, $2_1) | 0) | 0) / 64 | 0) | 0) + ((Math_imul(HEAP32[$0 + 128 >> 2], $12_1 + ($23_1 + ($24_1 + $25_1 | 0) | 0) - ($22_1 + ($18_1 + ($19_1 + $20_1 | 0) | 0)) | 0) | 0) / 4 | 0) | 0) + Math_imul($1_1, HEAP32[$0 + 132 >> 2]) | 0;
}

function $53($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
$4_1 = $7($0, 96);
HEAP8[$4_1 | 0] = $3_1;
$5_1 = -1;
$6_1 = -1;
block : {
if (!$3_1) {
break block
}
$0 = HEAP32[$1_1 >> 2];
if (HEAP32[$0 + 4 >> 2]) {
break block
}
if (HEAPU8[$0 + 8 | 0]) {
break block
}
$3_1 = HEAPU8[$0 + 9 | 0];
if (($3_1 | 0) == 64) {
break block
}
$5_1 = HEAP32[$2_1 + 44 >> 2];
$0 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -1 << $0;
$0 = 0;
} else {
$3_1 = (1 << $0) - 1 & -1 >>> 32 - $0;
$0 = -1 << $0;
$3_1 = $3_1 | $0;
}
$8 = $0 & HEAP32[$2_1 + 40 >> 2];
$7_1 = $3_1 & $5_1;
$0 = HEAPU8[$2_1 + 68 | 0];
$3_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$6_1 = -1 << $3_1;
$3_1 = 0;
} else {
$6_1 = (1 << $3_1) - 1 & -1 >>> 32 - $3_1;
$3_1 = -1 << $3_1;
$6_1 = $6_1 | $3_1;
}
$0 = ($0 | 0) == 64;
$5_1 = ($0 ? -1 : $3_1 ^ -1) & $8 ^ -1;
$6_1 = ($0 ? -1 : $6_1 ^ -1) & $7_1 ^ -1;
}
$0 = $4_1 + 8 | 0;
$8 = $4_1 + 1 | 0;
$7_1 = HEAPU8[$2_1 + 63 | 0];
$9_1 = HEAPU8[$2_1 + 62 | 0];
$10_1 = HEAPU8[$2_1 + 61 | 0];
$11_1 = HEAPU8[$2_1 + 60 | 0];
$12_1 = HEAPU8[$2_1 + 59 | 0];
$13_1 = HEAPU8[$2_1 + 58 | 0];
$14_1 = HEAPU8[$2_1 + 57 | 0];
$15_1 = HEAPU8[$2_1 + 56 | 0];
$3_1 = 1;
while (1) {
HEAP8[$0 | 0] = ($3_1 >>> 0 > $7_1 >>> 0) + ($3_1 >>> 0 > $9_1 >>> 0);
HEAP8[$0 - 1 | 0] = ($3_1 >>> 0 > $10_1 >>> 0) + ($3_1 >>> 0 > $11_1 >>> 0);
HEAP8[$0 - 2 | 0] = ($3_1 >>> 0 > $12_1 >>> 0) + ($3_1 >>> 0 > $13_1 >>> 0);
HEAP8[$0 - 3 | 0] = ($3_1 >>> 0 > $14_1 >>> 0) + ($3_1 >>> 0 > $15_1 >>> 0);
$0 = $0 + 4 | 0;
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) != 14) {
continue
}
break;
};
$3_1 = $6_1 & HEAP32[$2_1 + 44 >> 2];
$6_1 = $3_1;
$5_1 = $5_1 & HEAP32[$2_1 + 40 >> 2];
if ($3_1 | $5_1) {
$3_1 = HEAP32[$1_1 >> 2] + 11 | 0;
while (1) {
$0 = HEAPU8[__wasm_ctz_i64($5_1, $6_1) + $3_1 | 0] + $8 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] - 1;
$0 = $6_1 - 1 | 0;
$7_1 = $5_1 - 1 | 0;
$0 = $6_1 & (($7_1 | 0) != -1 ? $0 + 1 | 0 : $0);
$6_1 = $0;
$5_1 = $5_1 & $7_1;
if ($0 | $5_1) {
continue
}
break;
};
}
$1_1 = HEAP32[$1_1 + 248 >> 2];
$0 = 0;
while (1) {
$3_1 = $1_1 + (HEAP32[($0 << 2) + $2_1 >> 2] << 6) | 0;
if (HEAPU8[$3_1 + 21 | 0]) {
while (1) {
$5_1 = HEAPU8[$3_1 + 20 | 0] + $8 | 0;
HEAP8[$5_1 | 0] = HEAPU8[$5_1 | 0] - 1;
$3_1 = $1_1 + (HEAP32[$3_1 >> 2] << 6) | 0;
if (HEAPU8[$3_1 + 21 | 0]) {
continue
}
break;
}
}
$0 = $0 + 1 | 0;
if (($0 | 0) != 10) {
continue
}
break;
};
HEAP8[$4_1 + 58 | 0] = HEAPU8[$4_1 + 8 | 0] + (HEAPU8[$4_1 + 7 | 0] + (HEAPU8[$4_1 + 6 | 0] + HEAPU8[$4_1 + 5 | 0] | 0) | 0);
HEAP8[$4_1 + 59 | 0] = HEAPU8[$4_1 + 12 | 0] + (HEAPU8[$4_1 + 11 | 0] + (HEAPU8[$4_1 + 10 | 0] + HEAPU8[$4_1 + 9 | 0] | 0) | 0);
HEAP8[$4_1 + 60 | 0] = HEAPU8[$4_1 + 16 | 0] + (HEAPU8[$4_1 + 15 | 0] + (HEAPU8[$4_1 + 14 | 0] + HEAPU8[$4_1 + 13 | 0] | 0) | 0);
HEAP8[$4_1 + 61 | 0] = HEAPU8[$4_1 + 20 | 0] + (HEAPU8[$4_1 + 19 | 0] + (HEAPU8[$4_1 + 18 | 0] + HEAPU8[$4_1 + 17 | 0] | 0) | 0);
HEAP8[$4_1 + 62 | 0] = HEAPU8[$4_1 + 24 | 0] + (HEAPU8[$4_1 + 23 | 0] + (HEAPU8[$4_1 + 22 | 0] + HEAPU8[$4_1 + 21 | 0] | 0) | 0);
HEAP8[$4_1 + 63 | 0] = HEAPU8[$4_1 + 28 | 0] + (HEAPU8[$4_1 + 27 | 0] + (HEAPU8[$4_1 + 26 | 0] + HEAPU8[$4_1 + 25 | 0] | 0) | 0);
HEAP8[$4_1 + 64 | 0] = HEAPU8[$4_1 + 32 | 0] + (HEAPU8[$4_1 + 31 | 0] + (HEAPU8[$4_1 + 30 | 0] + HEAPU8[$4_1 + 29 | 0] | 0) | 0);
HEAP8[$4_1 + 65 | 0] = HEAPU8[$4_1 + 36 | 0] + (HEAPU8[$4_1 + 35 | 0] + (HEAPU8[$4_1 + 34 | 0] + HEAPU8[$4_1 + 33 | 0] | 0) | 0);
HEAP8[$4_1 + 66 | 0] = HEAPU8[$4_1 + 40 | 0] + (HEAPU8[$4_1 + 39 | 0] + (HEAPU8[$4_1 + 38 | 0] + HEAPU8[$4_1 + 37 | 0] | 0) | 0);
HEAP8[$4_1 + 67 | 0] = HEAPU8[$4_1 + 44 | 0] + (HEAPU8[$4_1 + 43 | 0] + (HEAPU8[$4_1 + 42 | 0] + HEAPU8[$4_1 + 41 | 0] | 0) | 0);
HEAP8[$4_1 + 68 | 0] = HEAPU8[$4_1 + 48 | 0] + (HEAPU8[$4_1 + 47 | 0] + (HEAPU8[$4_1 + 46 | 0] + HEAPU8[$4_1 + 45 | 0] | 0) | 0);
HEAP8[$4_1 + 69 | 0] = HEAPU8[$4_1 + 52 | 0] + (HEAPU8[$4_1 + 51 | 0] + (HEAPU8[$4_1 + 50 | 0] + HEAPU8[$4_1 + 49 | 0] | 0) | 0);
HEAP8[$4_1 + 70 | 0] = HEAPU8[$4_1 + 56 | 0] + (HEAPU8[$4_1 + 55 | 0] + (HEAPU8[$4_1 + 54 | 0] + HEAPU8[$4_1 + 53 | 0] | 0) | 0);
}

function $54($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
$6_1 = global$0 + -64 | 0;
global$0 = $6_1;
$4_1 = $6_1 + 56 | 0;
HEAP32[$4_1 >> 2] = 0;
$10_1 = $6_1 + 48 | 0;
$3_1 = $10_1;
HEAP32[$3_1 >> 2] = 0;
HEAP32[$3_1 + 4 >> 2] = 0;
$7_1 = $6_1 + 40 | 0;
$3_1 = $7_1;
HEAP32[$3_1 >> 2] = 0;
HEAP32[$3_1 + 4 >> 2] = 0;
$8 = $6_1 + 32 | 0;
$3_1 = $8;
HEAP32[$3_1 >> 2] = 0;
HEAP32[$3_1 + 4 >> 2] = 0;
$9_1 = $6_1 + 24 | 0;
$3_1 = $9_1;
HEAP32[$3_1 >> 2] = 0;
HEAP32[$3_1 + 4 >> 2] = 0;
$11_1 = $6_1 + 16 | 0;
$3_1 = $11_1;
HEAP32[$3_1 >> 2] = 0;
HEAP32[$3_1 + 4 >> 2] = 0;
HEAP32[$6_1 + 8 >> 2] = 0;
HEAP32[$6_1 + 12 >> 2] = 0;
HEAP32[$6_1 >> 2] = 0;
HEAP32[$6_1 + 4 >> 2] = 0;
$3_1 = HEAP32[$1_1 + 248 >> 2];
$5_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
$5_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 + 4 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
$5_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 + 8 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
$5_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 + 12 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
$5_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 + 16 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
$5_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 + 20 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
$5_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 + 24 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
$5_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 + 28 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
$5_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 + 32 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$5_1 >> 2] = HEAP32[$5_1 >> 2] + 1;
$3_1 = $6_1 + (HEAPU8[($3_1 + (HEAP32[$2_1 + 36 >> 2] << 6) | 0) + 20 | 0] & 252) | 0;
HEAP32[$3_1 >> 2] = HEAP32[$3_1 >> 2] + 1;
$3_1 = HEAP8[$0 + 58 | 0];
$5_1 = HEAP32[$6_1 + 4 >> 2] + ($3_1 - HEAP8[$0 + 57 | 0] | 0) | 0;
HEAP32[$6_1 + 4 >> 2] = $5_1;
HEAP8[$0 + 81 | 0] = ($5_1 | 0) > 0;
$5_1 = HEAP8[$0 + 59 | 0];
$3_1 = HEAP32[$6_1 + 8 >> 2] + ($5_1 - $3_1 | 0) | 0;
HEAP32[$6_1 + 8 >> 2] = $3_1;
HEAP8[$0 + 82 | 0] = ($3_1 | 0) > 0;
$3_1 = HEAP8[$0 + 60 | 0];
$5_1 = HEAP32[$6_1 + 12 >> 2] + ($3_1 - $5_1 | 0) | 0;
HEAP32[$6_1 + 12 >> 2] = $5_1;
HEAP8[$0 + 83 | 0] = ($5_1 | 0) > 0;
$5_1 = HEAP8[$0 + 61 | 0];
$3_1 = HEAP32[$11_1 >> 2] + ($5_1 - $3_1 | 0) | 0;
HEAP32[$11_1 >> 2] = $3_1;
HEAP8[$0 + 84 | 0] = ($3_1 | 0) > 0;
$3_1 = HEAP8[$0 + 62 | 0];
$11_1 = HEAP32[$6_1 + 20 >> 2] + ($3_1 - $5_1 | 0) | 0;
HEAP32[$6_1 + 20 >> 2] = $11_1;
HEAP8[$0 + 85 | 0] = ($11_1 | 0) > 0;
$11_1 = HEAP8[$0 + 63 | 0];
$3_1 = HEAP32[$9_1 >> 2] + ($11_1 - $3_1 | 0) | 0;
HEAP32[$9_1 >> 2] = $3_1;
HEAP8[$0 + 86 | 0] = ($3_1 | 0) > 0;
$3_1 = HEAP8[$0 + 64 | 0];
$9_1 = HEAP32[$6_1 + 28 >> 2] + ($3_1 - $11_1 | 0) | 0;
HEAP32[$6_1 + 28 >> 2] = $9_1;
HEAP8[$0 + 87 | 0] = ($9_1 | 0) > 0;
$9_1 = HEAP8[$0 + 65 | 0];
$3_1 = HEAP32[$8 >> 2] + ($9_1 - $3_1 | 0) | 0;
HEAP32[$8 >> 2] = $3_1;
HEAP8[$0 + 88 | 0] = ($3_1 | 0) > 0;
$3_1 = HEAP8[$0 + 66 | 0];
$8 = HEAP32[$6_1 + 36 >> 2] + ($3_1 - $9_1 | 0) | 0;
HEAP32[$6_1 + 36 >> 2] = $8;
HEAP8[$0 + 89 | 0] = ($8 | 0) > 0;
$8 = HEAP8[$0 + 67 | 0];
$3_1 = HEAP32[$7_1 >> 2] + ($8 - $3_1 | 0) | 0;
HEAP32[$7_1 >> 2] = $3_1;
HEAP8[$0 + 90 | 0] = ($3_1 | 0) > 0;
$3_1 = HEAP8[$0 + 68 | 0];
$7_1 = HEAP32[$6_1 + 44 >> 2] + ($3_1 - $8 | 0) | 0;
HEAP32[$6_1 + 44 >> 2] = $7_1;
HEAP8[$0 + 91 | 0] = ($7_1 | 0) > 0;
$7_1 = HEAP8[$0 + 69 | 0];
$3_1 = HEAP32[$10_1 >> 2] + ($7_1 - $3_1 | 0) | 0;
HEAP32[$10_1 >> 2] = $3_1;
HEAP8[$0 + 92 | 0] = ($3_1 | 0) > 0;
$3_1 = HEAP8[$0 + 70 | 0];
$10_1 = HEAP32[$6_1 + 52 >> 2] + ($3_1 - $7_1 | 0) | 0;
HEAP32[$6_1 + 52 >> 2] = $10_1;
HEAP8[$0 + 93 | 0] = ($10_1 | 0) > 0;
$3_1 = HEAP32[$4_1 >> 2] + (HEAP8[$0 + 71 | 0] - $3_1 | 0) | 0;
HEAP32[$4_1 >> 2] = $3_1;
HEAP8[$0 + 94 | 0] = ($3_1 | 0) > 0;
if (HEAPU8[$0 | 0] == 1) {
$3_1 = HEAP32[$1_1 >> 2];
block2 : {
block1 : {
if (HEAP32[$3_1 + 4 >> 2]) {
break block1
}
if (HEAPU8[$3_1 + 8 | 0]) {
break block1
}
$3_1 = HEAPU8[$3_1 + 9 | 0];
if (($3_1 | 0) == 64) {
break block1
}
$7_1 = 9;
$10_1 = HEAP32[$2_1 + 44 >> 2];
$4_1 = $3_1 & 255;
$3_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = -1 << $3_1;
$3_1 = 0;
} else {
$8 = (1 << $3_1) - 1 & -1 >>> 32 - $3_1;
$3_1 = -1 << $3_1;
$4_1 = $8 | $3_1;
}
$8 = $3_1 & HEAP32[$2_1 + 40 >> 2];
$9_1 = $4_1 & $10_1;
$3_1 = HEAPU8[$2_1 + 68 | 0];
$10_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$4_1 = -1 << $10_1;
$5_1 = 0;
} else {
$5_1 = -1 << $10_1;
$4_1 = $5_1 | (1 << $10_1) - 1 & -1 >>> 32 - $10_1;
}
$3_1 = ($3_1 | 0) == 64;
if (($3_1 ? -1 : $5_1 ^ -1) & $8 | ($3_1 ? -1 : $4_1 ^ -1) & $9_1) {
break block2
}
}
$7_1 = 10;
}
FUNCTION_TABLE[$7_1 | 0]($1_1, $2_1, $6_1, $0);
$3_1 = HEAPU8[$2_1 + 56 | 0];
$4_1 = $3_1 << 2;
$3_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = -16 << $3_1;
$3_1 = 0;
} else {
$4_1 = (1 << $3_1) - 1 & -16 >>> 32 - $3_1 | -1 << $3_1;
$3_1 = -16 << $3_1;
}
$3_1 = $3_1 ^ -1;
$8 = $4_1 ^ -1;
$5_1 = HEAP32[$0 + 72 >> 2];
$7_1 = $3_1;
$10_1 = HEAP32[$1_1 >> 2];
$1_1 = HEAPU8[$10_1 + 253 | 0];
$3_1 = $1_1 << 2;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$4_1 = -16 << $1_1;
$1_1 = 0;
} else {
$4_1 = (1 << $1_1) - 1 & -16 >>> 32 - $1_1 | -1 << $1_1;
$1_1 = -16 << $1_1;
}
$7_1 = $5_1 | $7_1 & $1_1 & 286331152;
$1_1 = HEAP32[$0 + 76 >> 2] | $4_1 & $8 & 17895697;
$8 = $1_1;
HEAP32[$0 + 72 >> 2] = $7_1;
HEAP32[$0 + 76 >> 2] = $1_1;
$1_1 = $0;
$3_1 = HEAPU8[$2_1 + 57 | 0];
$4_1 = $3_1 << 2;
$3_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = -16 << $3_1;
$3_1 = 0;
} else {
$4_1 = (1 << $3_1) - 1 & -16 >>> 32 - $3_1 | -1 << $3_1;
$3_1 = -16 << $3_1;
}
$9_1 = $3_1 ^ -1;
$11_1 = $4_1 ^ -1;
$3_1 = HEAPU8[$10_1 + 254 | 0];
$4_1 = $3_1 << 2;
$3_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = -16 << $3_1;
$3_1 = 0;
} else {
$4_1 = (1 << $3_1) - 1 & -16 >>> 32 - $3_1 | -1 << $3_1;
$3_1 = -16 << $3_1;
}
$7_1 = $7_1 | $3_1 & $9_1 & 286331152;
$3_1 = $8 | $4_1 & $11_1 & 17895697;
$8 = $3_1;
HEAP32[$1_1 + 72 >> 2] = $7_1;
HEAP32[$1_1 + 76 >> 2] = $3_1;
$3_1 = HEAPU8[$2_1 + 58 | 0];
$3_1 = $3_1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -16 << $4_1;
$4_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & -16 >>> 32 - $4_1 | -1 << $4_1;
$4_1 = -16 << $4_1;
}
$4_1 = $4_1 ^ -1;
$9_1 = $3_1 ^ -1;
$5_1 = $4_1;
$3_1 = HEAPU8[$10_1 + 255 | 0];
$3_1 = $3_1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -16 << $4_1;
$4_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & -16 >>> 32 - $4_1 | -1 << $4_1;
$4_1 = -16 << $4_1;
}
$7_1 = $7_1 | $5_1 & $4_1 & 572662304;
$3_1 = $8 | $3_1 & $9_1 & 35791394;
$8 = $3_1;
HEAP32[$1_1 + 72 >> 2] = $7_1;
HEAP32[$1_1 + 76 >> 2] = $3_1;
$3_1 = HEAPU8[$2_1 + 59 | 0];
$3_1 = $3_1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -16 << $4_1;
$4_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & -16 >>> 32 - $4_1 | -1 << $4_1;
$4_1 = -16 << $4_1;
}
$4_1 = $4_1 ^ -1;
$9_1 = $3_1 ^ -1;
$5_1 = $4_1;
$3_1 = HEAPU8[$10_1 + 256 | 0];
$3_1 = $3_1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -16 << $4_1;
$4_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & -16 >>> 32 - $4_1 | -1 << $4_1;
$4_1 = -16 << $4_1;
}
$7_1 = $7_1 | $5_1 & $4_1 & 572662304;
$3_1 = $8 | $3_1 & $9_1 & 35791394;
$8 = $3_1;
HEAP32[$1_1 + 72 >> 2] = $7_1;
HEAP32[$1_1 + 76 >> 2] = $3_1;
$3_1 = HEAPU8[$2_1 + 60 | 0];
$4_1 = $3_1 << 2;
$3_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = -16 << $3_1;
$3_1 = 0;
} else {
$4_1 = (1 << $3_1) - 1 & -16 >>> 32 - $3_1 | -1 << $3_1;
$3_1 = -16 << $3_1;
}
$9_1 = $3_1 ^ -1;
$11_1 = $4_1 ^ -1;
$3_1 = HEAPU8[$10_1 + 257 | 0];
$4_1 = $3_1 << 2;
$3_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = -16 << $3_1;
$3_1 = 0;
} else {
$4_1 = (1 << $3_1) - 1 & -16 >>> 32 - $3_1 | -1 << $3_1;
$3_1 = -16 << $3_1;
}
$7_1 = $7_1 | $3_1 & $9_1 & 1145324608;
$3_1 = $8 | $4_1 & $11_1 & 71582788;
$8 = $3_1;
HEAP32[$1_1 + 72 >> 2] = $7_1;
HEAP32[$1_1 + 76 >> 2] = $3_1;
$3_1 = HEAPU8[$2_1 + 61 | 0];
$3_1 = $3_1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -16 << $4_1;
$4_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & -16 >>> 32 - $4_1 | -1 << $4_1;
$4_1 = -16 << $4_1;
}
$4_1 = $4_1 ^ -1;
$9_1 = $3_1 ^ -1;
$5_1 = $4_1;
$3_1 = HEAPU8[$10_1 + 258 | 0];
$3_1 = $3_1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -16 << $4_1;
$4_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & -16 >>> 32 - $4_1 | -1 << $4_1;
$4_1 = -16 << $4_1;
}
$7_1 = $7_1 | $5_1 & $4_1 & 1145324608;
$3_1 = $8 | $3_1 & $9_1 & 71582788;
$8 = $3_1;
HEAP32[$1_1 + 72 >> 2] = $7_1;
HEAP32[$1_1 + 76 >> 2] = $3_1;
$3_1 = HEAPU8[$2_1 + 62 | 0];
$3_1 = $3_1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -16 << $4_1;
$4_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & -16 >>> 32 - $4_1 | -1 << $4_1;
$4_1 = -16 << $4_1;
}
$4_1 = $4_1 ^ -1;
$9_1 = $3_1 ^ -1;
$5_1 = $4_1;
$3_1 = HEAPU8[$10_1 + 259 | 0];
$3_1 = $3_1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -16 << $4_1;
$4_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & -16 >>> 32 - $4_1 | -1 << $4_1;
$4_1 = -16 << $4_1;
}
$7_1 = $7_1 | $5_1 & $4_1 & -2004318080;
HEAP32[$1_1 + 72 >> 2] = $7_1;
$3_1 = $8 | $3_1 & $9_1 & 143165576;
HEAP32[$1_1 + 76 >> 2] = $3_1;
$1_1 = HEAPU8[$2_1 + 63 | 0];
$2_1 = $1_1 << 2;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$4_1 = -16 << $1_1;
$1_1 = 0;
} else {
$4_1 = (1 << $1_1) - 1 & -16 >>> 32 - $1_1 | -1 << $1_1;
$1_1 = -16 << $1_1;
}
$2_1 = $1_1 ^ -1;
$8 = $4_1 ^ -1;
$5_1 = $2_1;
$1_1 = HEAPU8[$10_1 + 260 | 0];
$2_1 = $1_1 << 2;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$4_1 = -16 << $1_1;
$1_1 = 0;
} else {
$4_1 = (1 << $1_1) - 1 & -16 >>> 32 - $1_1 | -1 << $1_1;
$1_1 = -16 << $1_1;
}
HEAP32[$0 + 72 >> 2] = $7_1 | $5_1 & $1_1 & -2004318080;
HEAP32[$0 + 76 >> 2] = $3_1 | $4_1 & $8 & 143165576;
}
$1_1 = HEAP32[$6_1 + 56 >> 2];
$2_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 52 >> 2];
$3_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 48 >> 2];
$7_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 44 >> 2];
$8 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 40 >> 2];
$4_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 36 >> 2];
$5_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 32 >> 2];
$9_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 28 >> 2];
$10_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 24 >> 2];
$11_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 20 >> 2];
$12_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 16 >> 2];
$13_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 12 >> 2];
$14_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 8 >> 2];
$15_1 = $1_1 >> 31 & $1_1;
$1_1 = HEAP32[$6_1 + 4 >> 2];
$2_1 = $2_1 + ($3_1 + ($7_1 + ($8 + ($4_1 + ($5_1 + ($9_1 + ($10_1 + ($11_1 + ($12_1 + ($13_1 + ($14_1 + ($15_1 + (HEAP32[$6_1 >> 2] + ($1_1 >> 31 & $1_1) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0;
$1_1 = ($2_1 | 0) > 0;
HEAP8[$0 + 81 | 0] = $1_1 | HEAPU8[$0 + 81 | 0];
HEAP8[$0 + 82 | 0] = $1_1 | HEAPU8[$0 + 82 | 0];
HEAP8[$0 + 83 | 0] = $1_1 | HEAPU8[$0 + 83 | 0];
HEAP8[$0 + 84 | 0] = $1_1 | HEAPU8[$0 + 84 | 0];
HEAP8[$0 + 85 | 0] = $1_1 | HEAPU8[$0 + 85 | 0];
HEAP8[$0 + 86 | 0] = $1_1 | HEAPU8[$0 + 86 | 0];
HEAP8[$0 + 87 | 0] = $1_1 | HEAPU8[$0 + 87 | 0];
HEAP8[$0 + 88 | 0] = $1_1 | HEAPU8[$0 + 88 | 0];
HEAP8[$0 + 89 | 0] = $1_1 | HEAPU8[$0 + 89 | 0];
HEAP8[$0 + 90 | 0] = $1_1 | HEAPU8[$0 + 90 | 0];
HEAP8[$0 + 91 | 0] = $1_1 | HEAPU8[$0 + 91 | 0];
HEAP8[$0 + 92 | 0] = $1_1 | HEAPU8[$0 + 92 | 0];
HEAP8[$0 + 93 | 0] = $1_1 | HEAPU8[$0 + 93 | 0];
$3_1 = HEAPU8[$0 + 94 | 0];
HEAP8[$0 + 95 | 0] = ($2_1 | 0) >= 0;
HEAP8[$0 + 94 | 0] = $1_1 | $3_1;
global$0 = $6_1 - -64 | 0;
}

function $55($0, $1_1, $2_1, $3_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
$2_1 = $2_1 | 0;
$3_1 = $3_1 | 0;
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0;
$8 = global$0 - 128 | 0;
$4_1 = $8 + 112 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $8 + 104 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $8 + 96 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $8 + 88 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
$4_1 = $8 + 80 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[$4_1 + 4 >> 2] = 0;
HEAP32[$8 + 72 >> 2] = 0;
HEAP32[$8 + 76 >> 2] = 0;
HEAP32[$8 + 64 >> 2] = 0;
HEAP32[$8 + 68 >> 2] = 0;
$9_1 = HEAP32[$0 >> 2];
$6_1 = HEAPU8[$9_1 + 253 | 0];
$7_1 = HEAPU8[$1_1 + 56 | 0];
block : {
if ($6_1 >>> 0 >= $7_1 >>> 0) {
break block
}
$4_1 = $6_1;
$5_1 = $7_1 - $4_1 & 3;
if ($5_1) {
$4_1 = $4_1 + $5_1 | 0;
$0 = ($8 + ($6_1 << 2) | 0) + 68 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$0 = $0 + 4 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
if ($6_1 - $7_1 >>> 0 > 4294967292) {
break block
}
$5_1 = $7_1 - $4_1 | 0;
$0 = ($8 + ($4_1 << 2) | 0) + 80 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$4_1 = $0 - 12 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 8 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 4 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$0 = $0 + 16 | 0;
$5_1 = $5_1 - 4 | 0;
if ($5_1) {
continue
}
break;
};
}
$6_1 = HEAPU8[$9_1 + 254 | 0];
$7_1 = HEAPU8[$1_1 + 57 | 0];
block2 : {
if ($6_1 >>> 0 >= $7_1 >>> 0) {
break block2
}
$4_1 = $6_1;
$5_1 = $7_1 - $4_1 & 3;
if ($5_1) {
$4_1 = $4_1 + $5_1 | 0;
$0 = ($8 + ($6_1 << 2) | 0) + 68 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$0 = $0 + 4 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
if ($6_1 - $7_1 >>> 0 > 4294967292) {
break block2
}
$5_1 = $7_1 - $4_1 | 0;
$0 = ($8 + ($4_1 << 2) | 0) + 80 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$4_1 = $0 - 12 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 8 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 4 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$0 = $0 + 16 | 0;
$5_1 = $5_1 - 4 | 0;
if ($5_1) {
continue
}
break;
};
}
$6_1 = HEAPU8[$9_1 + 255 | 0];
$7_1 = HEAPU8[$1_1 + 58 | 0];
block4 : {
if ($6_1 >>> 0 >= $7_1 >>> 0) {
break block4
}
$4_1 = $6_1;
$5_1 = $7_1 - $4_1 & 3;
if ($5_1) {
$4_1 = $4_1 + $5_1 | 0;
$0 = ($8 + ($6_1 << 2) | 0) + 68 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$0 = $0 + 4 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
if ($6_1 - $7_1 >>> 0 > 4294967292) {
break block4
}
$5_1 = $7_1 - $4_1 | 0;
$0 = ($8 + ($4_1 << 2) | 0) + 80 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$4_1 = $0 - 12 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 8 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 4 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$0 = $0 + 16 | 0;
$5_1 = $5_1 - 4 | 0;
if ($5_1) {
continue
}
break;
};
}
$6_1 = HEAPU8[$9_1 + 256 | 0];
$7_1 = HEAPU8[$1_1 + 59 | 0];
block6 : {
if ($6_1 >>> 0 >= $7_1 >>> 0) {
break block6
}
$4_1 = $6_1;
$5_1 = $7_1 - $4_1 & 3;
if ($5_1) {
$4_1 = $4_1 + $5_1 | 0;
$0 = ($8 + ($6_1 << 2) | 0) + 68 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$0 = $0 + 4 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
if ($6_1 - $7_1 >>> 0 > 4294967292) {
break block6
}
$5_1 = $7_1 - $4_1 | 0;
$0 = ($8 + ($4_1 << 2) | 0) + 80 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$4_1 = $0 - 12 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 8 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 4 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$0 = $0 + 16 | 0;
$5_1 = $5_1 - 4 | 0;
if ($5_1) {
continue
}
break;
};
}
$6_1 = HEAPU8[$9_1 + 257 | 0];
$7_1 = HEAPU8[$1_1 + 60 | 0];
block8 : {
if ($6_1 >>> 0 >= $7_1 >>> 0) {
break block8
}
$4_1 = $6_1;
$5_1 = $7_1 - $4_1 & 3;
if ($5_1) {
$4_1 = $4_1 + $5_1 | 0;
$0 = ($8 + ($6_1 << 2) | 0) + 68 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$0 = $0 + 4 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
if ($6_1 - $7_1 >>> 0 > 4294967292) {
break block8
}
$5_1 = $7_1 - $4_1 | 0;
$0 = ($8 + ($4_1 << 2) | 0) + 80 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$4_1 = $0 - 12 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 8 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 4 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$0 = $0 + 16 | 0;
$5_1 = $5_1 - 4 | 0;
if ($5_1) {
continue
}
break;
};
}
$6_1 = HEAPU8[$9_1 + 258 | 0];
$7_1 = HEAPU8[$1_1 + 61 | 0];
block10 : {
if ($6_1 >>> 0 >= $7_1 >>> 0) {
break block10
}
$4_1 = $6_1;
$5_1 = $7_1 - $4_1 & 3;
if ($5_1) {
$4_1 = $4_1 + $5_1 | 0;
$0 = ($8 + ($6_1 << 2) | 0) + 68 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$0 = $0 + 4 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
if ($6_1 - $7_1 >>> 0 > 4294967292) {
break block10
}
$5_1 = $7_1 - $4_1 | 0;
$0 = ($8 + ($4_1 << 2) | 0) + 80 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$4_1 = $0 - 12 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 8 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 4 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$0 = $0 + 16 | 0;
$5_1 = $5_1 - 4 | 0;
if ($5_1) {
continue
}
break;
};
}
$6_1 = HEAPU8[$9_1 + 259 | 0];
$7_1 = HEAPU8[$1_1 + 62 | 0];
block12 : {
if ($6_1 >>> 0 >= $7_1 >>> 0) {
break block12
}
$4_1 = $6_1;
$5_1 = $7_1 - $4_1 & 3;
if ($5_1) {
$4_1 = $4_1 + $5_1 | 0;
$0 = ($8 + ($6_1 << 2) | 0) + 68 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$0 = $0 + 4 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
if ($6_1 - $7_1 >>> 0 > 4294967292) {
break block12
}
$5_1 = $7_1 - $4_1 | 0;
$0 = ($8 + ($4_1 << 2) | 0) + 80 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$4_1 = $0 - 12 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 8 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 4 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$0 = $0 + 16 | 0;
$5_1 = $5_1 - 4 | 0;
if ($5_1) {
continue
}
break;
};
}
$6_1 = HEAPU8[$9_1 + 260 | 0];
$7_1 = HEAPU8[$1_1 + 63 | 0];
block14 : {
if ($6_1 >>> 0 >= $7_1 >>> 0) {
break block14
}
$4_1 = $6_1;
$5_1 = $7_1 - $4_1 & 3;
if ($5_1) {
$4_1 = $4_1 + $5_1 | 0;
$0 = ($8 + ($6_1 << 2) | 0) + 68 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$0 = $0 + 4 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
if ($6_1 - $7_1 >>> 0 > 4294967292) {
break block14
}
$5_1 = $7_1 - $4_1 | 0;
$0 = ($8 + ($4_1 << 2) | 0) + 80 | 0;
while (1) {
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] + 1;
$4_1 = $0 - 12 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 8 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$4_1 = $0 - 4 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] + 1;
$0 = $0 + 16 | 0;
$5_1 = $5_1 - 4 | 0;
if ($5_1) {
continue
}
break;
};
}
$0 = $8 + 48 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $8 + 40 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $8 + 32 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $8 + 24 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
$0 = $8 + 16 | 0;
HEAP32[$0 >> 2] = 0;
HEAP32[$0 + 4 >> 2] = 0;
HEAP32[$8 + 8 >> 2] = 0;
HEAP32[$8 + 12 >> 2] = 0;
HEAP32[$8 >> 2] = 0;
HEAP32[$8 + 4 >> 2] = 0;
block16 : {
if (HEAP32[$9_1 + 4 >> 2]) {
break block16
}
if (HEAPU8[$9_1 + 8 | 0]) {
break block16
}
$4_1 = HEAPU8[$9_1 + 9 | 0];
if (($4_1 | 0) == 64) {
break block16
}
$6_1 = HEAP32[$1_1 + 44 >> 2];
$0 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = -1 << $0;
$0 = 0;
} else {
$4_1 = (1 << $0) - 1 & -1 >>> 32 - $0;
$0 = -1 << $0;
$4_1 = $4_1 | $0;
}
$5_1 = $0 & HEAP32[$1_1 + 40 >> 2];
$6_1 = $4_1 & $6_1;
$0 = HEAPU8[$1_1 + 68 | 0];
$1_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$4_1 = -1 << $1_1;
$7_1 = 0;
} else {
$4_1 = (1 << $1_1) - 1 & -1 >>> 32 - $1_1;
$1_1 = -1 << $1_1;
$4_1 = $4_1 | $1_1;
$7_1 = $1_1;
}
$1_1 = ($0 | 0) == 64;
$0 = ($1_1 ? -1 : $7_1 ^ -1) & $5_1;
$1_1 = ($1_1 ? -1 : $4_1 ^ -1) & $6_1;
if (!($0 | $1_1)) {
break block16
}
$5_1 = $3_1 + 1 | 0;
$9_1 = $9_1 + 11 | 0;
while (1) {
$4_1 = HEAPU8[__wasm_ctz_i64($0, $1_1) + $9_1 | 0];
$7_1 = $4_1 + $8 | 0;
$6_1 = HEAPU8[$7_1 | 0] + 1 | 0;
HEAP8[$7_1 | 0] = $6_1;
if (HEAP8[$4_1 + $5_1 | 0] >= ($6_1 & 255)) {
$4_1 = $4_1 & 252;
$6_1 = $4_1 + ($8 - -64 | 0) | 0;
HEAP32[$6_1 >> 2] = HEAP32[$6_1 >> 2] + 1;
$4_1 = $2_1 + $4_1 | 0;
HEAP32[$4_1 >> 2] = HEAP32[$4_1 >> 2] - 1;
HEAP32[$4_1 + 4 >> 2] = HEAP32[$4_1 + 4 >> 2] + 1;
}
$4_1 = $1_1 - 1 | 0;
$6_1 = $0 - 1 | 0;
$4_1 = ($6_1 | 0) != -1 ? $4_1 + 1 | 0 : $4_1;
$0 = $0 & $6_1;
$1_1 = $1_1 & $4_1;
if ($0 | $1_1) {
continue
}
break;
};
}
$1_1 = 1;
while (1) {
$0 = $1_1 << 2;
$4_1 = $0 + $2_1 | 0;
$6_1 = HEAP32[$4_1 >> 2];
if (($6_1 | 0) < 0) {
$6_1 = $6_1 + 1 | 0;
$5_1 = $0 + ($8 - -64 | 0) | 0;
$0 = HEAP32[$5_1 >> 2];
while (1) {
block20 : {
if (!$0) {
$0 = 0;
break block20;
}
HEAP32[$4_1 >> 2] = $6_1;
HEAP32[$4_1 + 4 >> 2] = HEAP32[$4_1 + 4 >> 2] - 1;
$0 = $0 - 1 | 0;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != 1) {
continue
}
}
break;
};
HEAP32[$5_1 >> 2] = $0;
}
$1_1 = $1_1 + 1 | 0;
if (($1_1 | 0) != 14) {
continue
}
break;
};
$1_1 = 94;
$0 = 52;
while (1) {
$4_1 = $1_1;
$1_1 = $4_1 - 1 | 0;
$7_1 = $1_1 + $3_1 | 0;
$6_1 = 1;
block21 : {
if (HEAP32[$0 + $2_1 >> 2] > 0) {
break block21
}
$6_1 = 0;
if (!HEAP32[($8 - -64 | 0) + $0 >> 2]) {
break block21
}
$6_1 = HEAPU8[$3_1 + $4_1 | 0];
}
HEAP8[$7_1 | 0] = $6_1 & 1;
$0 = $0 - 4 | 0;
if ($4_1 - 81 >>> 0 > 1) {
continue
}
break;
};
}

function $56($0, $1_1, $2_1, $3_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
$2_1 = $2_1 | 0;
$3_1 = $3_1 | 0;
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0;
$4_1 = global$0 - 80 | 0;
global$0 = $4_1;
$5_1 = $4_1 - -64 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[$5_1 + 4 >> 2] = 0;
$5_1 = $4_1 + 56 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[$5_1 + 4 >> 2] = 0;
HEAP32[$4_1 + 48 >> 2] = 0;
HEAP32[$4_1 + 52 >> 2] = 0;
HEAP32[$4_1 + 72 >> 2] = $1_1 + 56;
HEAP32[$4_1 + 76 >> 2] = HEAP32[$0 >> 2] + 253;
$0 = HEAP32[$2_1 + 4 >> 2];
HEAP8[$4_1 + 49 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 8 >> 2];
HEAP8[$4_1 + 50 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 12 >> 2];
HEAP8[$4_1 + 51 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 16 >> 2];
HEAP8[$4_1 + 52 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 20 >> 2];
HEAP8[$4_1 + 53 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 24 >> 2];
HEAP8[$4_1 + 54 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 28 >> 2];
HEAP8[$4_1 + 55 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 32 >> 2];
HEAP8[$5_1 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 36 >> 2];
HEAP8[$4_1 + 57 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 40 >> 2];
HEAP8[$4_1 + 58 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 44 >> 2];
HEAP8[$4_1 + 59 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 48 >> 2];
HEAP8[$4_1 + 60 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = HEAP32[$2_1 + 52 >> 2];
HEAP8[$4_1 + 61 | 0] = ($0 | 0) > 0 ? $0 : 0;
$0 = 1;
while (1) {
$5_1 = ($0 << 2) + $2_1 | 0;
$1_1 = HEAP32[$5_1 >> 2];
block : {
if (($1_1 | 0) >= 0) {
break block
}
$1_1 = $1_1 + 1 | 0;
while (1) {
HEAP32[$4_1 + 44 >> 2] = 0;
if (!$57($4_1 + 48 | 0, $0, $4_1 + 44 | 0)) {
break block
}
HEAP32[$5_1 >> 2] = $1_1;
$1_1 = $1_1 + 1 | 0;
if (($1_1 | 0) != 1) {
continue
}
break;
};
}
$0 = $0 + 1 | 0;
if (($0 | 0) != 14) {
continue
}
break;
};
$2_1 = $3_1 + 81 | 0;
$1_1 = 0;
$0 = 0;
while (1) {
$8 = $4_1 + 48 | 0;
$5_1 = $8 + 24 | 0;
$6_1 = HEAP32[$5_1 + 4 >> 2];
$7_1 = $4_1 + 8 | 0;
$3_1 = $7_1 + 24 | 0;
HEAP32[$3_1 >> 2] = HEAP32[$5_1 >> 2];
HEAP32[$3_1 + 4 >> 2] = $6_1;
$5_1 = $8 + 16 | 0;
$6_1 = HEAP32[$5_1 + 4 >> 2];
$3_1 = $7_1 + 16 | 0;
HEAP32[$3_1 >> 2] = HEAP32[$5_1 >> 2];
HEAP32[$3_1 + 4 >> 2] = $6_1;
$5_1 = $8 + 8 | 0;
$6_1 = HEAP32[$5_1 + 4 >> 2];
$3_1 = $7_1 + 8 | 0;
HEAP32[$3_1 >> 2] = HEAP32[$5_1 >> 2];
HEAP32[$3_1 + 4 >> 2] = $6_1;
$3_1 = HEAP32[$4_1 + 52 >> 2];
HEAP32[$4_1 + 8 >> 2] = HEAP32[$4_1 + 48 >> 2];
HEAP32[$4_1 + 12 >> 2] = $3_1;
HEAP32[$4_1 + 4 >> 2] = $0;
$5_1 = $1_1 + $2_1 | 0;
$1_1 = $1_1 + 1 | 0;
$3_1 = $57($7_1, $1_1, $4_1 + 4 | 0);
HEAP8[$5_1 | 0] = $3_1;
$0 = $3_1 ? $0 : HEAP32[$4_1 + 4 >> 2];
if (($1_1 | 0) != 13) {
continue
}
break;
};
global$0 = $4_1 + 80 | 0;
}

function $57($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0;
block1 : {
$3_1 = HEAP32[$2_1 >> 2];
$4_1 = 1 << $1_1;
if (!($3_1 & $4_1)) {
HEAP32[$2_1 >> 2] = $3_1 | $4_1;
$3_1 = $0 + $1_1 | 0;
$4_1 = HEAPU8[$3_1 | 0];
if ($4_1) {
break block1
}
$8 = $0 + 15 | 0;
$3_1 = 0;
while (1) {
$5_1 = HEAPU8[HEAP32[$0 + 24 >> 2] + $3_1 | 0];
$6_1 = $5_1 + 1 | 0;
$7_1 = $3_1 + $8 | 0;
$4_1 = HEAPU8[$7_1 | 0];
block3 : {
$5_1 = HEAPU8[HEAP32[$0 + 28 >> 2] + ($3_1 | 1) | 0] < ($1_1 | 0) & $1_1 >>> 0 <= $5_1 >>> 0;
if (!$5_1) {
if (!$4_1) {
break block3
}
if (($1_1 | 0) != ($6_1 | 0)) {
break block3
}
}
if (!$57($0, $4_1 ? $4_1 : $6_1, $2_1)) {
break block3
}
HEAP8[$7_1 | 0] = $5_1 ? $1_1 : 0;
return 1;
}
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) != 8) {
continue
}
break;
};
}
return 0;
}
HEAP8[$3_1 | 0] = $4_1 - 1;
return 1;
}

function $58($0) {
$0 = $0 | 0;
$2($0 + 8 | 0, HEAP32[$0 >> 2] + 488 | 0, 72);
}

function $59($0, $1_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
$4_1 = global$0 - 16 | 0;
global$0 = $4_1;
$2_1 = HEAP32[$0 >> 2];
$3_1 = (HEAP32[$2_1 + 256 >> 2] << 6) + 896 | 0;
block1 : {
if ($3_1 >>> 0 > HEAPU32[$2_1 + 252 >> 2]) {
$5_1 = 0;
if (!$11($2_1 + 248 | 0, $3_1, HEAP32[$2_1 + 4 >> 2])) {
break block1
}
$2_1 = HEAP32[$0 >> 2];
}
$3_1 = $4_1 + 12 | 0;
HEAP8[$3_1 + 2 | 0] = HEAPU8[$1_1 + 2 | 0];
HEAP16[$4_1 + 12 >> 1] = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8;
$5_1 = $13($2_1, $0 + 8 | 0, $3_1);
}
$0 = $5_1;
global$0 = $4_1 + 16 | 0;
return $0 | 0;
}

function $60($0, $1_1, $2_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
$2_1 = $2_1 | 0;
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
$3_1 = global$0 - 96 | 0;
global$0 = $3_1;
$2($3_1 + 16 | 0, $0, 80);
$0 = HEAP32[$3_1 + 16 >> 2];
$4_1 = HEAP32[$1_1 >> 2];
$6_1 = HEAP32[$0 + 256 >> 2] + Math_imul($4_1, 14) << 6;
block2 : {
if (HEAPU32[$0 + 252 >> 2] < $6_1 >>> 0) {
$5_1 = 0;
if (!$11($0 + 248 | 0, $6_1, HEAP32[$0 + 4 >> 2])) {
break block2
}
$4_1 = HEAP32[$1_1 >> 2];
}
if (($2_1 | 0) < ($4_1 | 0)) {
$0 = (Math_imul($2_1, 3) + $1_1 | 0) + 4 | 0;
$6_1 = $3_1 + 24 | 0;
while (1) {
$5_1 = $0 + 2 | 0;
if (HEAPU8[$5_1 | 0]) {
$4_1 = $3_1 + 12 | 0;
HEAP8[$4_1 + 2 | 0] = HEAPU8[$5_1 | 0];
HEAP16[$3_1 + 12 >> 1] = HEAPU8[$0 | 0] | HEAPU8[$0 + 1 | 0] << 8;
$5_1 = 0;
if (!$13(HEAP32[$3_1 + 16 >> 2], $6_1, $4_1)) {
break block2
}
$4_1 = HEAP32[$1_1 >> 2];
}
$0 = $0 + 3 | 0;
$2_1 = $2_1 + 1 | 0;
if (($4_1 | 0) > ($2_1 | 0)) {
continue
}
break;
};
}
$5_1 = !HEAPU8[$3_1 + 91 | 0];
}
$0 = $5_1;
global$0 = $3_1 + 96 | 0;
return $0 | 0;
}

function $61($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
$3_1 = HEAPU8[$2_1 | 0];
block : {
if (($3_1 | 0) == 12) {
break block
}
$8 = HEAPU8[$2_1 + 1 | 0];
if (($8 | 0) == 12) {
break block
}
block5 : {
block1 : {
if (($3_1 | 0) == 10) {
break block1
}
$4_1 = HEAP32[($3_1 << 2) + $1_1 >> 2];
$3_1 = HEAP32[$0 + 248 >> 2];
$5_1 = HEAPU8[$2_1 + 2 | 0];
$2_1 = $5_1 - 1 | 0;
block4 : {
if ($2_1) {
$6_1 = $2_1 & 7;
if ($6_1) {
$2_1 = $6_1;
while (1) {
$4_1 = HEAP32[$3_1 + ($4_1 << 6) >> 2];
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
$2_1 = $5_1 + ($6_1 ^ -1) | 0;
}
if (($5_1 - 2 & 255) >>> 0 < 7) {
break block4
}
while (1) {
$4_1 = HEAP32[$3_1 + (HEAP32[$3_1 + (HEAP32[$3_1 + (HEAP32[$3_1 + (HEAP32[$3_1 + (HEAP32[$3_1 + (HEAP32[$3_1 + (HEAP32[$3_1 + ($4_1 << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2] << 6) >> 2];
$2_1 = $2_1 - 8 | 0;
if ($2_1) {
continue
}
break;
};
break block4;
}
if (!$3_1) {
break block1
}
}
$9_1 = $3_1 + ($4_1 << 6) | 0;
$6_1 = $9_1 + 20 | 0;
$2_1 = 0;
break block5;
}
$7_1 = HEAP32[$0 >> 2];
$11_1 = $7_1 + 11 | 0;
$4_1 = HEAPU8[$1_1 + 64 | 0];
if ($4_1) {
$3_1 = HEAP32[$1_1 + 40 >> 2];
$5_1 = HEAP32[$1_1 + 44 >> 2];
$2_1 = HEAPU8[$1_1 + 65 | 0];
block8 : {
if (!$2_1) {
if (HEAP32[$7_1 + 4 >> 2] != 2) {
break block8
}
$2_1 = $4_1 >>> 0 >= 3 ? 3 : $4_1;
}
$6_1 = $2_1 - 1 | 0;
if (!$6_1) {
break block8
}
$4_1 = $6_1 & 7;
if ($4_1) {
$6_1 = $4_1;
while (1) {
$7_1 = $5_1 - 1 | 0;
$10_1 = $3_1 - 1 | 0;
$7_1 = ($10_1 | 0) != -1 ? $7_1 + 1 | 0 : $7_1;
$3_1 = $3_1 & $10_1;
$5_1 = $5_1 & $7_1;
$6_1 = $6_1 - 1 | 0;
if ($6_1) {
continue
}
break;
};
$6_1 = ($4_1 ^ -1) + $2_1 | 0;
}
if (($2_1 - 2 & 255) >>> 0 < 7) {
break block8
}
while (1) {
$2_1 = $5_1 - 1 | 0;
$4_1 = $3_1 - 1 | 0;
$2_1 = $5_1 & (($4_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$5_1 = $2_1;
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $4_1;
$4_1 = $3_1 - 1 | 0;
$2_1 = $5_1 & (($4_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$5_1 = $2_1;
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $4_1;
$4_1 = $3_1 - 1 | 0;
$2_1 = $5_1 & (($4_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$5_1 = $2_1;
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $4_1;
$4_1 = $3_1 - 1 | 0;
$2_1 = $5_1 & (($4_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$7_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $4_1;
$4_1 = $3_1 - 1 | 0;
$2_1 = $2_1 & (($4_1 | 0) != -1 ? $7_1 + 1 | 0 : $7_1);
$5_1 = $2_1;
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $4_1;
$4_1 = $3_1 - 1 | 0;
$2_1 = $5_1 & (($4_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$5_1 = $2_1;
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $4_1;
$4_1 = $3_1 - 1 | 0;
$2_1 = $5_1 & (($4_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$5_1 = $2_1;
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 & $4_1;
$4_1 = $3_1 - 1 | 0;
$2_1 = ($4_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1;
$3_1 = $3_1 & $4_1;
$5_1 = $2_1 & $5_1;
$6_1 = $6_1 - 8 | 0;
if ($6_1) {
continue
}
break;
};
}
$2_1 = __wasm_ctz_i64($3_1, $5_1);
} else {
$2_1 = 0
}
$6_1 = $2_1 + $11_1 | 0;
$2_1 = 1;
}
$3_1 = HEAPU8[$6_1 | 0];
if (($8 | 0) == 11) {
$6_1 = 6;
$0 = $3_1 >>> 2 | 0;
if (HEAPU8[(($3_1 << 1 & 6) + $1_1 | 0) + 57 | 0] != ($0 - 1 | 0)) {
break block
}
$5_1 = $0 - 2 | 0;
$0 = HEAPU8[$1_1 + 57 | 0];
$2_1 = HEAPU8[$1_1 + 59 | 0];
$0 = $0 >>> 0 < $2_1 >>> 0 ? $0 : $2_1;
$2_1 = HEAPU8[$1_1 + 61 | 0];
$0 = $0 >>> 0 < $2_1 >>> 0 ? $0 : $2_1;
$1_1 = HEAPU8[$1_1 + 63 | 0];
$0 = $0 >>> 0 < $1_1 >>> 0 ? $0 : $1_1;
return ($5_1 | 0) > (($0 >>> 0 >= 13 ? 13 : $0) | 0) ? 6 : 7;
}
$6_1 = 2;
$1_1 = HEAP32[$0 + 248 >> 2] + (HEAP32[($8 << 2) + $1_1 >> 2] << 6) | 0;
if (!HEAPU8[$1_1 + 21 | 0]) {
break block
}
block12 : {
if (HEAPU8[HEAP32[$0 >> 2]] == 1) {
$0 = HEAPU8[$1_1 + 20 | 0] == ($3_1 + 4 | 0);
if (!($0 | $2_1)) {
break block12
}
return $0 ? 5 : 3;
}
$6_1 = 3;
if ($2_1) {
break block
}
}
$6_1 = HEAPU8[$9_1 + 22 | 0] > 1 ? 1 : 4;
}
return $6_1;
}

function $62($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0;
$4_1 = global$0 - 96 | 0;
global$0 = $4_1;
$53($4_1, $0, $1_1, ($2_1 | 0) == 4);
$15_1 = $1_1 + 56 | 0;
$16_1 = $4_1 + 80 | 0;
$18_1 = $4_1 + 57 | 0;
$17_1 = $4_1 | 1;
while (1) {
if (HEAPU8[$4_1 | 0] == 1) {
$10_1 = 4;
$11_1 = 0;
$8 = 0;
while (1) {
$6_1 = $8 + 4 | 0;
$9_1 = ($8 << 1) + $15_1 | 0;
$2_1 = HEAPU8[$9_1 | 0] << 2;
block1 : {
if (($6_1 + $2_1 & 255) >>> 0 > 55) {
break block1
}
$13_1 = $11_1 + $15_1 | 0;
$3_1 = $2_1 + $10_1 & 255;
$2_1 = $3_1 + 1 | 0;
$5_1 = $3_1 >>> 2 | 0;
while (1) {
$7_1 = $2_1 + $4_1 | 0;
$3_1 = HEAPU8[$7_1 | 0];
if (!$3_1) {
break block1
}
HEAP8[$7_1 | 0] = $3_1 - 1;
$3_1 = $13_1 + ((HEAPU8[$13_1 | 0] + 1 | 0) != ($5_1 & 63)) | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = ($4_1 + $5_1 | 0) + 57 | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] - 1;
HEAP8[$1_1 + 67 | 0] = HEAPU8[$1_1 + 67 | 0] - 1;
$5_1 = $5_1 + 1 | 0;
$3_1 = $2_1 - 1 | 0;
$2_1 = $2_1 + 4 | 0;
if ($3_1 >>> 0 < 52) {
continue
}
break;
};
}
$2_1 = HEAPU8[$9_1 + 1 | 0] << 2;
block2 : {
if (($2_1 + $6_1 & 255) >>> 0 > 55) {
break block2
}
$9_1 = $11_1 + $15_1 | 0;
$3_1 = $2_1 + $10_1 & 255;
$2_1 = $3_1 + 1 | 0;
$5_1 = $3_1 >>> 2 | 0;
while (1) {
$7_1 = $2_1 + $4_1 | 0;
$3_1 = HEAPU8[$7_1 | 0];
if (!$3_1) {
break block2
}
HEAP8[$7_1 | 0] = $3_1 - 1;
$3_1 = $9_1 + ((HEAPU8[$9_1 | 0] + 1 | 0) != ($5_1 & 63)) | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = ($4_1 + $5_1 | 0) + 57 | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] - 1;
HEAP8[$1_1 + 67 | 0] = HEAPU8[$1_1 + 67 | 0] - 1;
$5_1 = $5_1 + 1 | 0;
$3_1 = $2_1 - 1 | 0;
$2_1 = $2_1 + 4 | 0;
if ($3_1 >>> 0 < 52) {
continue
}
break;
};
}
$11_1 = $11_1 + 2 | 0;
$10_1 = $10_1 + 1 | 0;
$8 = $8 + 1 | 0;
if (($8 | 0) != 4) {
continue
}
break;
};
}
$54($4_1, $0, $1_1);
$2_1 = 0;
$10_1 = 0;
while (1) {
$9_1 = $2_1;
$8 = $2_1 + $1_1 | 0;
$5_1 = HEAP32[$8 >> 2];
block3 : {
if (!$5_1) {
break block3
}
$13_1 = HEAP32[$0 + 248 >> 2];
$3_1 = $13_1 + ($5_1 << 6) | 0;
$2_1 = HEAPU8[$3_1 + 23 | 0];
block5 : {
if (($2_1 | 0) == HEAPU8[$3_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block5
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block5
}
}
$2_1 = $2_1 - (HEAPU8[$3_1 + 22 | 0] == ($2_1 | 0)) | 0;
if (!$2_1) {
break block3
}
$12_1 = HEAPU8[$3_1 + 20 | 0];
$3_1 = ($12_1 >>> 2 | 0) + $16_1 | 0;
while (1) {
if (!HEAPU8[$2_1 + $3_1 | 0]) {
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break block3;
}
break;
};
if (HEAPU8[HEAP32[$0 >> 2]] != 1) {
break block5
}
if (HEAPU8[$3_1 | 0]) {
break block5
}
$7_1 = HEAP32[$4_1 + 72 >> 2];
$3_1 = HEAP32[$4_1 + 76 >> 2];
while (1) {
$12_1 = ($12_1 & 255) - 4 | 0;
if (!HEAPU8[$12_1 + $17_1 | 0]) {
$6_1 = $7_1;
$11_1 = $12_1 & 255;
$14_1 = $11_1 & 31;
if (($11_1 & 63) >>> 0 >= 32) {
$6_1 = $3_1 >>> $14_1 | 0
} else {
$6_1 = ((1 << $14_1) - 1 & $3_1) << 32 - $14_1 | $6_1 >>> $14_1
}
if (!($6_1 & 1)) {
break block3
}
}
if (HEAPU8[($12_1 >>> 2 & 63) + $16_1 | 0] != 1) {
continue
}
break;
};
}
if (!$2_1) {
break block3
}
while (1) {
$10_1 = 1;
$6_1 = $13_1 + ($5_1 << 6) | 0;
$7_1 = HEAPU8[$6_1 + 20 | 0];
$3_1 = $7_1 + $17_1 | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = ($7_1 >>> 2 | 0) + $18_1 | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$5_1 = HEAP32[$6_1 >> 2];
HEAP32[$8 >> 2] = $5_1;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue
}
break;
};
}
$2_1 = $9_1 + 4 | 0;
if ($9_1 >>> 0 < 36) {
continue
}
break;
};
if ($10_1 & 1) {
continue
}
break;
};
global$0 = $4_1 + 96 | 0;
return HEAPU8[$4_1 + 95 | 0];
}

function $63($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0;
$12_1 = global$0 - 16 | 0;
$15_1 = 1;
$11_1 = $2_1 >>> 2 | 0;
$9_1 = $11_1 + 1 | 0;
$10_1 = HEAP32[$0 + 248 >> 2];
$6_1 = $10_1 + ($1_1 << 6) | 0;
$4_1 = HEAPU8[$6_1 + 20 | 0];
$16_1 = $4_1 >>> 2 | 0;
$17_1 = ($9_1 | 0) != ($16_1 | 0);
block2 : {
if (!$17_1) {
$3_1 = $12_1 + 8 | 0;
HEAP32[$3_1 >> 2] = 0;
HEAP32[$3_1 + 4 >> 2] = 0;
HEAP32[$12_1 >> 2] = 0;
HEAP32[$12_1 + 4 >> 2] = 0;
$14_1 = 1;
$15_1 = HEAPU8[$6_1 + 22 | 0] + 1 | 0;
$21_1 = HEAPU8[$6_1 + 21 | 0];
$7_1 = HEAP32[$0 + 256 >> 2];
if (($2_1 ^ $4_1) & 3) {
$18_1 = 0;
if (HEAP8[HEAP32[$0 >> 2]] & 1) {
break block2
}
}
$14_1 = HEAPU8[$6_1 + 23 | 0] + 1 | 0;
$18_1 = 1;
break block2;
}
$3_1 = $12_1 + 8 | 0;
HEAP32[$3_1 >> 2] = 0;
HEAP32[$3_1 + 4 >> 2] = 0;
HEAP32[$12_1 >> 2] = 0;
HEAP32[$12_1 + 4 >> 2] = 0;
$21_1 = HEAPU8[$6_1 + 21 | 0];
$7_1 = HEAP32[$0 + 256 >> 2];
$14_1 = 1;
$18_1 = 0;
}
$4_1 = HEAP32[$6_1 + 32 >> 2];
$3_1 = $4_1 >>> 24 | 0;
$8 = $2_1;
$2_1 = __wasm_i64_mul(($2_1 | $4_1 << 8) ^ $4_1 >>> 23, $3_1, 2135587861, -1640531527);
$4_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $4_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($4_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $4_1, 484763065, -1084733587);
$5_1 = $2_1 ^ i64toi32_i32$HIGH_BITS;
$19_1 = $21_1 + 1 | 0;
$4_1 = $10_1 + ($7_1 << 6) | 0;
$2_1 = HEAP32[$6_1 + 44 >> 2];
$23_1 = $2_1;
$7_1 = $8 & 31;
$10_1 = HEAP32[$6_1 + 40 >> 2];
if (($8 & 63) >>> 0 >= 32) {
$3_1 = 1 << $7_1;
$13_1 = 0;
} else {
$13_1 = 1 << $7_1;
$3_1 = $13_1 - 1 & 1 >>> 32 - $7_1;
}
$20_1 = $13_1;
$22_1 = $10_1 | $20_1;
$7_1 = $2_1 | $3_1;
$2_1 = 0;
$13_1 = 0;
if (!$17_1) {
$13_1 = HEAP32[$6_1 + 52 >> 2];
$2_1 = HEAP32[$6_1 + 48 >> 2];
}
HEAP32[$4_1 + 36 >> 2] = 0;
HEAP32[$4_1 + 32 >> 2] = $5_1;
HEAP32[$4_1 >> 2] = $1_1;
$5_1 = HEAP32[$12_1 + 4 >> 2];
HEAP32[$4_1 + 4 >> 2] = HEAP32[$12_1 >> 2];
HEAP32[$4_1 + 8 >> 2] = $5_1;
HEAP32[$4_1 + 24 >> 2] = 0;
HEAP32[$4_1 + 28 >> 2] = 0;
HEAP8[$4_1 + 23 | 0] = $14_1;
HEAP8[$4_1 + 22 | 0] = $15_1;
HEAP8[$4_1 + 21 | 0] = $19_1;
HEAP8[$4_1 + 20 | 0] = $8;
HEAP32[$4_1 + 56 >> 2] = 0;
HEAP32[$4_1 + 60 >> 2] = 0;
HEAP32[$4_1 + 40 >> 2] = $22_1;
HEAP32[$4_1 + 44 >> 2] = $7_1;
$3_1 = $3_1 | $13_1;
$13_1 = $3_1;
$17_1 = $2_1 | $20_1;
HEAP32[$4_1 + 48 >> 2] = $17_1;
HEAP32[$4_1 + 52 >> 2] = $3_1;
$3_1 = $12_1 + 8 | 0;
$2_1 = HEAP32[$3_1 + 4 >> 2];
$5_1 = $4_1 + 12 | 0;
HEAP32[$5_1 >> 2] = HEAP32[$3_1 >> 2];
HEAP32[$5_1 + 4 >> 2] = $2_1;
$3_1 = ($9_1 | 0) == ($16_1 | 0);
HEAP32[$4_1 + 36 >> 2] = HEAP32[($3_1 ? $6_1 + 36 | 0 : $4_1 + 32 | 0) >> 2];
if ($18_1) {
$2_1 = HEAP32[$6_1 + 60 >> 2];
HEAP32[$4_1 + 56 >> 2] = HEAP32[$6_1 + 56 >> 2];
HEAP32[$4_1 + 60 >> 2] = $2_1;
}
if (!$3_1) {
$2_1 = $8 & 252;
$5_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $5_1;
$2_1 = 0;
} else {
$2_1 = 1 << $5_1;
$3_1 = $2_1 - 1 & 1 >>> 32 - $5_1;
}
$1_1 = !$1_1;
$5_1 = $1_1;
if (($1_1 & 63) >>> 0 >= 32) {
$3_1 = $2_1 << $1_1;
$1_1 = 0;
} else {
$3_1 = (1 << $5_1) - 1 & $2_1 >>> 32 - $5_1 | $3_1 << $5_1;
$1_1 = $2_1 << $5_1;
}
HEAP32[$4_1 + 56 >> 2] = $1_1;
HEAP32[$4_1 + 60 >> 2] = $3_1;
}
$20_1 = HEAP32[$0 + 16 >> 2];
$22_1 = HEAP32[$6_1 + 24 >> 2];
$2_1 = ((Math_imul(HEAP32[$0 + 20 >> 2], 13 - $11_1 | 0) | 0) / 8 | 0) + (($11_1 | 0) == 13 ? HEAP32[$0 + 24 >> 2] : 0) | 0;
block7 : {
if (!$21_1) {
break block7
}
$1_1 = $0 + 8 | 0;
$2_1 = (HEAP32[$1_1 + (HEAPU8[$6_1 + 20 | 0] >>> 2 >>> 0 > $11_1 >>> 0 ? 24 : 20) >> 2] + ((Math_imul(HEAP32[$0 + 36 >> 2], $11_1 - 7 | 0) | 0) / 8 | 0) | 0) + (($11_1 | 0) == 13 ? HEAP32[$0 + 40 >> 2] : 0) | 0;
if (($15_1 & 255) == 1) {
break block7
}
$2_1 = HEAP32[$1_1 + (($15_1 & 255) >>> 0 < ($19_1 & 255) >>> 0 ? 40 : 36) >> 2];
if (($14_1 & 255) == 1) {
break block7
}
$2_1 = 0;
if (($15_1 & 255) >>> 0 >= ($19_1 & 255) >>> 0) {
break block7
}
$2_1 = HEAP32[$0 + 52 >> 2];
}
$1_1 = HEAP32[$6_1 + 44 >> 2];
$3_1 = $11_1 << 2;
$5_1 = $3_1 & 31;
$7_1 = HEAP32[$6_1 + 40 >> 2];
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = -1 << $5_1;
$9_1 = 0;
} else {
$9_1 = -1 << $5_1;
$3_1 = $9_1 | (1 << $5_1) - 1 & -1 >>> 32 - $5_1;
}
$16_1 = $7_1 & ($9_1 ^ -1);
$1_1 = ($3_1 ^ -1) & $1_1;
block11 : {
if (!($16_1 | $1_1)) {
$9_1 = 0;
break block11;
}
$9_1 = (HEAP32[$0 + 56 >> 2] + (($14_1 & 255) == 1 ? HEAP32[$0 + 64 >> 2] : 0) | 0) + ((Math_imul(HEAP32[$0 + 60 >> 2], $11_1 - (__wasm_ctz_i64($16_1, $1_1) >>> 2 | 0) | 0) | 0) / 8 | 0) | 0;
}
$5_1 = $16_1;
$3_1 = $8 & 3;
$8 = $3_1;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 0;
$1_1 = $1_1 >>> $8 | 0;
} else {
$3_1 = $1_1 >>> $8 | 0;
$1_1 = ((1 << $8) - 1 & $1_1) << 32 - $8 | $5_1 >>> $8;
}
if ($1_1 & 286331153 | $3_1 & 17895697) {
$9_1 = (HEAP32[$0 + 68 >> 2] + $9_1 | 0) + (($14_1 & 255) == 1 ? HEAP32[$0 + 72 >> 2] : 0) | 0
}
$8 = $14_1 & 255;
if (($8 | 0) == 1) {
$5_1 = 0;
$1_1 = ($13_1 ^ -1) & $23_1;
$7_1 = $1_1;
$10_1 = ($17_1 ^ -1) & $10_1;
if ($1_1 | $10_1) {
while (1) {
$5_1 = ($5_1 - (__wasm_ctz_i64($10_1, $7_1) >>> 2 | 0) | 0) + 13 | 0;
$1_1 = $7_1 - 1 | 0;
$3_1 = $10_1 - 1 | 0;
$1_1 = $7_1 & (($3_1 | 0) != -1 ? $1_1 + 1 | 0 : $1_1);
$7_1 = $1_1;
$10_1 = $3_1 & $10_1;
if ($1_1 | $10_1) {
continue
}
break;
}
}
$9_1 = ((Math_imul(HEAP32[$0 + 76 >> 2], $5_1) | 0) / 16 | 0) + $9_1 | 0;
}
$3_1 = $9_1 + (($20_1 + $22_1 | 0) + $2_1 | 0) | 0;
HEAP32[$4_1 + 24 >> 2] = $3_1;
$2_1 = HEAP32[$0 + 256 >> 2];
HEAP32[$0 + 256 >> 2] = $2_1 + 1;
$1_1 = $19_1 & 255;
HEAP32[$4_1 + 28 >> 2] = ((($3_1 + ($1_1 >>> 0 > ($15_1 & 255) >>> 0 ? HEAP32[$0 + 80 >> 2] : 0) | 0) + (($1_1 | 0) == ($8 | 0) ? HEAP32[$0 + 84 >> 2] : 0) | 0) + (($11_1 | 0) == 1 ? HEAP32[$0 + 92 >> 2] : 0) | 0) + ((Math_imul(HEAP32[$0 + 96 >> 2], 13 - $11_1 | 0) | 0) / 8 | 0);
return $2_1;
}

function $64($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
$11_1 = HEAPU8[$1_1 + 64 | 0];
$6_1 = HEAP32[$0 >> 2];
$12_1 = $6_1 + 11 | 0;
$3_1 = HEAPU8[$2_1 + 3 | 0];
$9_1 = HEAPU8[$12_1 + $3_1 | 0];
$4_1 = HEAPU8[$2_1 + 1 | 0];
block1 : {
if ($4_1) {
$7_1 = $4_1 - 1 | 0;
break block1;
}
$7_1 = 0;
if (HEAP32[$6_1 + 4 >> 2] != 2) {
break block1
}
$7_1 = ($11_1 >>> 0 >= 3 ? 3 : $11_1) - 1 | 0;
}
HEAP8[$1_1 + 65 | 0] = $7_1;
HEAP8[$1_1 + 68 | 0] = $3_1;
$4_1 = HEAP32[$1_1 + 44 >> 2];
$8 = HEAP32[$1_1 + 40 >> 2] & __wasm_rotl_i64($3_1);
$4_1 = i64toi32_i32$HIGH_BITS & $4_1;
$6_1 = $4_1;
HEAP32[$1_1 + 40 >> 2] = $8;
HEAP32[$1_1 + 44 >> 2] = $4_1;
block2 : {
if (HEAPU8[$0 + 244 | 0] != 1) {
break block2
}
$0 = 0;
$5_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$10_1 = -1 << $5_1;
$7_1 = 0;
} else {
$7_1 = (1 << $5_1) - 1 & -1 >>> 32 - $5_1;
$5_1 = -1 << $5_1;
$10_1 = $7_1 | $5_1;
$7_1 = $5_1;
}
$5_1 = ($3_1 | 0) == 64;
$3_1 = $5_1 ? -1 : $7_1 ^ -1;
$10_1 = $5_1 ? -1 : $10_1 ^ -1;
$4_1 = $10_1 & $4_1;
$5_1 = $3_1 & $8;
if ($4_1 | $5_1) {
$0 = Math_clz32($4_1);
$0 = HEAPU8[((($0 | 0) == 32 ? Math_clz32($5_1) + 32 | 0 : $0) ^ 63) + $12_1 | 0];
}
if (!(($6_1 | 0) == ($10_1 | 0) & $3_1 >>> 0 >= $8 >>> 0 | $6_1 >>> 0 < $10_1 >>> 0)) {
$13_1 = HEAPU8[__wasm_ctz_i64($5_1 ^ $8, $4_1 ^ $6_1) + $12_1 | 0]
}
$3_1 = $0 & 255;
if ($3_1) {
HEAP8[$1_1 + 69 | 0] = HEAPU8[$1_1 + 69 | 0] - (($3_1 | 0) == ($9_1 + 4 | 0));
$3_1 = ($9_1 >>> 2) - ($3_1 >>> 2) | 0;
HEAP16[$1_1 + 70 >> 1] = HEAPU16[$1_1 + 70 >> 1] - (($3_1 | 0) > 0 ? $3_1 : 0);
}
$3_1 = $13_1;
if (!$3_1) {
break block2
}
$6_1 = $3_1 + 4 | 0;
$8 = HEAPU8[$1_1 + 69 | 0] - (($6_1 | 0) == ($9_1 | 0)) | 0;
HEAP8[$1_1 + 69 | 0] = $8;
$4_1 = $3_1 >>> 2 | 0;
$3_1 = $4_1 - ($9_1 >>> 2 | 0) | 0;
$3_1 = HEAPU16[$1_1 + 70 >> 1] - (($3_1 | 0) > 0 ? $3_1 : 0) | 0;
HEAP16[$1_1 + 70 >> 1] = $3_1;
$0 = $0 & 255;
if (!$0) {
break block2
}
HEAP8[$1_1 + 69 | 0] = $8 + (($0 | 0) == ($6_1 | 0));
$0 = $4_1 - ($0 >>> 2 | 0) | 0;
HEAP16[$1_1 + 70 >> 1] = (($0 | 0) > 0 ? $0 : 0) + $3_1;
}
$0 = $11_1 - 1 | 0;
HEAP8[$1_1 + 64 | 0] = $0;
HEAP8[$1_1 + 66 | 0] = $0 & 255 ? HEAPU8[$2_1 + 2 | 0] : 0;
$2_1 = HEAP32[$1_1 + 52 >> 2];
$0 = $9_1 & 252;
$3_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$4_1 = -1 << $3_1;
$0 = 0;
} else {
$0 = -1 << $3_1;
$4_1 = $0 | (1 << $3_1) - 1 & -1 >>> 32 - $3_1;
}
$3_1 = $0 + HEAP32[$1_1 + 48 >> 2] | 0;
$2_1 = $2_1 + $4_1 | 0;
HEAP32[$1_1 + 48 >> 2] = $3_1;
HEAP32[$1_1 + 52 >> 2] = $0 >>> 0 > $3_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
return $9_1;
}

function $65($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0;
$3_1 = global$0 - 800 | 0;
global$0 = $3_1;
block1 : {
if (!$1_1) {
$1_1 = 1;
break block1;
}
$2_1 = HEAP32[HEAP32[$0 + 4 >> 2] >> 2];
$14_1 = $2_1 + Math_imul($1_1, 88) | 0;
$1_1 = HEAP32[$14_1 + 72 >> 2];
if (!$65($0, $1_1)) {
$1_1 = 0;
break block1;
}
$7_1 = $2_1 + Math_imul($1_1, 88) | 0;
$16_1 = HEAPU8[$14_1 + 78 | 0];
$10_1 = HEAPU8[$14_1 + 77 | 0];
$11_1 = HEAPU8[$14_1 + 76 | 0];
block6 : {
block3 : {
$1_1 = HEAPU8[$14_1 + 79 | 0];
if (!$1_1) {
break block3
}
$4_1 = $1_1 & 1;
$13_1 = HEAPU8[$7_1 + 64 | 0];
$5_1 = HEAPU8[$7_1 + 65 | 0];
if (($1_1 | 0) != 1) {
$2_1 = Math_imul($1_1 >>> 1 | 0, 6);
while (1) {
$12_1 = ($3_1 + 32 | 0) + $8 | 0;
HEAP8[$12_1 + 5 | 0] = 1;
HEAP8[$12_1 + 2 | 0] = 1;
$6_1 = ($5_1 | 0) == ($13_1 | 0);
HEAP8[$12_1 + 1 | 0] = $6_1 ? 12 : 10;
HEAP8[$12_1 | 0] = $6_1 ? 10 : 12;
$1_1 = $5_1 + 3 | 0;
$1_1 = $6_1 ? 0 : ($1_1 | 0) < ($13_1 | 0) ? $1_1 : $13_1;
$6_1 = ($1_1 | 0) == ($13_1 | 0);
HEAP8[$12_1 + 4 | 0] = $6_1 ? 12 : 10;
HEAP8[$12_1 + 3 | 0] = $6_1 ? 10 : 12;
$1_1 = $1_1 + 3 | 0;
$5_1 = $6_1 ? 0 : ($1_1 | 0) < ($13_1 | 0) ? $1_1 : $13_1;
$9_1 = $9_1 + 2 | 0;
$8 = $8 + 6 | 0;
if (($2_1 | 0) != ($8 | 0)) {
continue
}
break;
};
}
if ($4_1) {
$2_1 = ($3_1 + 32 | 0) + Math_imul($9_1, 3) | 0;
HEAP8[$2_1 + 2 | 0] = 1;
$1_1 = ($5_1 | 0) == ($13_1 | 0);
HEAP8[$2_1 + 1 | 0] = $1_1 ? 12 : 10;
HEAP8[$2_1 | 0] = $1_1 ? 10 : 12;
}
$8 = $0 + 8 | 0;
$6_1 = $0 + 84 | 0;
$5_1 = 0;
$2_1 = $3_1 + 32 | 0;
while (1) {
$1_1 = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
HEAP8[$3_1 + 799 | 0] = 1;
HEAP8[$3_1 + 797 | 0] = $1_1;
HEAP8[$3_1 + 798 | 0] = $1_1 >>> 8;
$1_1 = HEAP32[$0 + 80 >> 2];
if (($1_1 | 0) == 2048) {
break block6
}
HEAP32[$0 + 80 >> 2] = $1_1 + 1;
$4_1 = $6_1 + Math_imul($1_1, 3) | 0;
$1_1 = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
HEAP8[$4_1 | 0] = $1_1;
HEAP8[$4_1 + 1 | 0] = $1_1 >>> 8;
$1_1 = $4_1 + 2 | 0;
$4_1 = $3_1 + 799 | 0;
HEAP8[$1_1 | 0] = HEAPU8[$4_1 | 0];
$1_1 = HEAP32[$0 >> 2];
$9_1 = (HEAP32[$1_1 + 256 >> 2] << 6) + 896 | 0;
if (HEAPU32[$1_1 + 252 >> 2] < $9_1 >>> 0) {
if (!$11($1_1 + 248 | 0, $9_1, HEAP32[$1_1 + 4 >> 2])) {
break block6
}
$1_1 = HEAP32[$0 >> 2];
}
$9_1 = $3_1 + 28 | 0;
HEAP8[$9_1 + 2 | 0] = HEAPU8[$4_1 | 0];
HEAP16[$3_1 + 28 >> 1] = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
if ($13($1_1, $8, $9_1)) {
$2_1 = $2_1 + 3 | 0;
$5_1 = $5_1 + 1 | 0;
if ($5_1 >>> 0 >= HEAPU8[$14_1 + 79 | 0]) {
break block3
}
continue;
}
break;
};
$1_1 = 0;
break block1;
}
if (($10_1 | 0) == 11) {
if (($11_1 | 0) == 10) {
HEAP8[$3_1 + 799 | 0] = 1;
HEAP8[$3_1 + 797 | 0] = 10;
HEAP8[$3_1 + 798 | 0] = 11;
$1_1 = 0;
$2_1 = HEAP32[$0 + 80 >> 2];
if (($2_1 | 0) == 2048) {
break block1
}
HEAP32[$0 + 80 >> 2] = $2_1 + 1;
$2_1 = Math_imul($2_1, 3) + $0 | 0;
$6_1 = $3_1 + 799 | 0;
HEAP8[$2_1 + 86 | 0] = HEAPU8[$6_1 | 0];
$4_1 = $2_1 + 84 | 0;
$2_1 = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
HEAP8[$4_1 | 0] = $2_1;
HEAP8[$4_1 + 1 | 0] = $2_1 >>> 8;
$2_1 = HEAP32[$0 >> 2];
$4_1 = (HEAP32[$2_1 + 256 >> 2] << 6) + 896 | 0;
if (HEAPU32[$2_1 + 252 >> 2] < $4_1 >>> 0) {
if (!$11($2_1 + 248 | 0, $4_1, HEAP32[$2_1 + 4 >> 2])) {
break block1
}
$2_1 = HEAP32[$0 >> 2];
}
$1_1 = $3_1 + 8 | 0;
HEAP8[$1_1 + 2 | 0] = HEAPU8[$6_1 | 0];
HEAP16[$3_1 + 8 >> 1] = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
$1_1 = $13($2_1, $0 + 8 | 0, $1_1);
break block1;
}
$2_1 = 56;
while (1) {
$1_1 = $2_1;
$2_1 = $2_1 + 1 | 0;
$4_1 = HEAPU8[$1_1 + $14_1 | 0];
if (($4_1 | 0) == HEAPU8[$1_1 + $7_1 | 0]) {
continue
}
break;
};
$1_1 = ($4_1 << 2) + ($1_1 - 56 >>> 1 | 0) & 255;
$15_1 = $1_1 >>> 2 | 0;
$4_1 = $1_1 & 31;
if (($1_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $4_1;
$1_1 = 0;
} else {
$1_1 = 1 << $4_1;
$2_1 = $1_1 - 1 & 1 >>> 32 - $4_1;
}
$14_1 = $1_1;
$4_1 = $2_1;
$6_1 = $0 + 8 | 0;
$9_1 = ($11_1 | 0) != 13;
while (1) {
$13_1 = HEAP32[HEAP32[$0 >> 2] + 248 >> 2];
$8 = $11_1;
block12 : {
if ($9_1) {
break block12
}
$2_1 = 0;
$8 = -1;
$1_1 = $6_1;
$5_1 = $7_1;
while (1) {
$12_1 = $13_1 + (HEAP32[$1_1 >> 2] << 6) | 0;
block13 : {
if (!($14_1 & HEAP32[$12_1 + 48 >> 2] | $4_1 & HEAP32[$12_1 + 52 >> 2])) {
break block13
}
$16_1 = HEAPU8[$12_1 + 20 | 0] >>> 2 | 0;
$10_1 = $15_1 - $16_1 | 0;
if (($10_1 | 0) < 0) {
break block13
}
if (($10_1 | 0) >= (HEAPU8[$12_1 + 21 | 0] - HEAPU8[($13_1 + (HEAP32[$5_1 >> 2] << 6) | 0) + 21 | 0] | 0)) {
break block13
}
$8 = ($8 | 0) != -1 ? (($15_1 | 0) != ($16_1 | 0) ? $8 : $2_1) : $2_1;
}
$1_1 = $1_1 + 4 | 0;
$5_1 = $5_1 + 4 | 0;
$2_1 = $2_1 + 1 | 0;
if (($2_1 | 0) != 10) {
continue
}
break;
};
if (($8 | 0) != -1) {
break block12
}
$1_1 = 0;
break block1;
}
$1_1 = 0;
$5_1 = $13_1 + (HEAP32[$6_1 + ($8 << 2) >> 2] << 6) | 0;
if (!($14_1 & HEAP32[$5_1 + 48 >> 2] | $4_1 & HEAP32[$5_1 + 52 >> 2])) {
break block1
}
$2_1 = HEAPU8[$5_1 + 20 | 0] >>> 2 | 0;
$5_1 = $15_1 - $2_1 | 0;
if (($5_1 | 0) <= 0) {
if (($2_1 | 0) != ($15_1 | 0)) {
break block1
}
HEAP8[$3_1 + 798 | 0] = 11;
HEAP8[$3_1 + 799 | 0] = 1;
HEAP8[$3_1 + 797 | 0] = $8;
$2_1 = HEAP32[$0 + 80 >> 2];
if (($2_1 | 0) == 2048) {
break block1
}
HEAP32[$0 + 80 >> 2] = $2_1 + 1;
$2_1 = Math_imul($2_1, 3) + $0 | 0;
$7_1 = $3_1 + 799 | 0;
HEAP8[$2_1 + 86 | 0] = HEAPU8[$7_1 | 0];
$4_1 = $2_1 + 84 | 0;
$2_1 = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
HEAP8[$4_1 | 0] = $2_1;
HEAP8[$4_1 + 1 | 0] = $2_1 >>> 8;
$2_1 = HEAP32[$0 >> 2];
$4_1 = (HEAP32[$2_1 + 256 >> 2] << 6) + 896 | 0;
if (HEAPU32[$2_1 + 252 >> 2] < $4_1 >>> 0) {
if (!$11($2_1 + 248 | 0, $4_1, HEAP32[$2_1 + 4 >> 2])) {
break block1
}
$2_1 = HEAP32[$0 >> 2];
}
$0 = $3_1 + 12 | 0;
HEAP8[$0 + 2 | 0] = HEAPU8[$7_1 | 0];
HEAP16[$3_1 + 12 >> 1] = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
$1_1 = $13($2_1, $6_1, $0);
break block1;
}
block16 : {
$2_1 = $66($0, $15_1);
if (($2_1 | 0) != -1) {
break block16
}
$2_1 = $66($0, 0);
if (($2_1 | 0) != -1) {
break block16
}
if (!$67($0, $15_1)) {
break block1
}
if (($66($0, $15_1) | 0) != -1) {
continue
}
if (($66($0, 0) | 0) != -1) {
continue
}
break block1;
}
break;
};
HEAP8[$3_1 + 799 | 0] = $5_1;
HEAP8[$3_1 + 798 | 0] = $2_1;
HEAP8[$3_1 + 797 | 0] = $8;
$2_1 = HEAP32[$0 + 80 >> 2];
if (($2_1 | 0) == 2048) {
break block1
}
HEAP32[$0 + 80 >> 2] = $2_1 + 1;
$7_1 = $0 + 84 | 0;
$4_1 = $7_1 + Math_imul($2_1, 3) | 0;
$2_1 = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
HEAP8[$4_1 | 0] = $2_1;
HEAP8[$4_1 + 1 | 0] = $2_1 >>> 8;
$2_1 = $4_1 + 2 | 0;
$4_1 = $3_1 + 799 | 0;
HEAP8[$2_1 | 0] = HEAPU8[$4_1 | 0];
$2_1 = HEAP32[$0 >> 2];
$11_1 = (HEAP32[$2_1 + 256 >> 2] << 6) + 896 | 0;
if (HEAPU32[$2_1 + 252 >> 2] < $11_1 >>> 0) {
if (!$11($2_1 + 248 | 0, $11_1, HEAP32[$2_1 + 4 >> 2])) {
break block1
}
$2_1 = HEAP32[$0 >> 2];
}
$5_1 = $3_1 + 20 | 0;
HEAP8[$5_1 + 2 | 0] = HEAPU8[$4_1 | 0];
HEAP16[$3_1 + 20 >> 1] = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
if (!$13($2_1, $6_1, $5_1)) {
break block1
}
HEAP8[$3_1 + 798 | 0] = 11;
HEAP8[$3_1 + 799 | 0] = 1;
HEAP8[$3_1 + 797 | 0] = $8;
$2_1 = HEAP32[$0 + 80 >> 2];
if (($2_1 | 0) == 2048) {
break block1
}
HEAP32[$0 + 80 >> 2] = $2_1 + 1;
$4_1 = $7_1 + Math_imul($2_1, 3) | 0;
$2_1 = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
HEAP8[$4_1 | 0] = $2_1;
HEAP8[$4_1 + 1 | 0] = $2_1 >>> 8;
$2_1 = $4_1 + 2 | 0;
$4_1 = $3_1 + 799 | 0;
HEAP8[$2_1 | 0] = HEAPU8[$4_1 | 0];
$2_1 = HEAP32[$0 >> 2];
$7_1 = (HEAP32[$2_1 + 256 >> 2] << 6) + 896 | 0;
if (HEAPU32[$2_1 + 252 >> 2] < $7_1 >>> 0) {
if (!$11($2_1 + 248 | 0, $7_1, HEAP32[$2_1 + 4 >> 2])) {
break block1
}
$2_1 = HEAP32[$0 >> 2];
}
$0 = $3_1 + 16 | 0;
HEAP8[$0 + 2 | 0] = HEAPU8[$4_1 | 0];
HEAP16[$3_1 + 16 >> 1] = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
$1_1 = $13($2_1, $6_1, $0);
break block1;
}
$1_1 = HEAP32[$0 >> 2];
block21 : {
if (($11_1 | 0) == 10) {
$2_1 = HEAP32[$1_1 >> 2];
$4_1 = $2_1 + 11 | 0;
$7_1 = HEAPU8[$0 + 72 | 0];
if (!$7_1) {
break block21
}
$6_1 = HEAP32[$0 + 48 >> 2];
$9_1 = HEAP32[$0 + 52 >> 2];
$5_1 = HEAPU8[$0 + 73 | 0];
block23 : {
if (!$5_1) {
if (HEAP32[$2_1 + 4 >> 2] != 2) {
break block23
}
$5_1 = $7_1 >>> 0 >= 3 ? 3 : $7_1;
}
$1_1 = $5_1 - 1 | 0;
if (!$1_1) {
break block23
}
$2_1 = $1_1 & 7;
if ($2_1) {
$1_1 = $2_1;
while (1) {
$10_1 = $9_1 - 1 | 0;
$7_1 = $6_1 - 1 | 0;
$10_1 = ($7_1 | 0) != -1 ? $10_1 + 1 | 0 : $10_1;
$6_1 = $6_1 & $7_1;
$9_1 = $9_1 & $10_1;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue
}
break;
};
$1_1 = ($2_1 ^ -1) + $5_1 | 0;
}
if (($5_1 - 2 & 255) >>> 0 < 7) {
break block23
}
while (1) {
$5_1 = $9_1 - 1 | 0;
$2_1 = $6_1 - 1 | 0;
$5_1 = ($2_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1;
$8 = $2_1 & $6_1;
$7_1 = $5_1 & $9_1;
$2_1 = $7_1 - 1 | 0;
$6_1 = $8 - 1 | 0;
$2_1 = $7_1 & (($6_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$5_1 = $2_1 - 1 | 0;
$7_1 = $6_1 & $8;
$6_1 = $7_1 - 1 | 0;
$2_1 = $2_1 & (($6_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1);
$8 = $2_1 - 1 | 0;
$7_1 = $6_1 & $7_1;
$6_1 = $7_1 - 1 | 0;
$2_1 = $2_1 & (($6_1 | 0) != -1 ? $8 + 1 | 0 : $8);
$10_1 = $2_1 - 1 | 0;
$8 = $6_1 & $7_1;
$6_1 = $8 - 1 | 0;
$2_1 = $2_1 & (($6_1 | 0) != -1 ? $10_1 + 1 | 0 : $10_1);
$7_1 = $2_1;
$5_1 = $2_1 - 1 | 0;
$6_1 = $6_1 & $8;
$2_1 = $6_1 - 1 | 0;
$5_1 = ($2_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1;
$8 = $2_1 & $6_1;
$7_1 = $5_1 & $7_1;
$2_1 = $7_1 - 1 | 0;
$6_1 = $8 - 1 | 0;
$2_1 = $7_1 & (($6_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$7_1 = $2_1;
$5_1 = $2_1 - 1 | 0;
$6_1 = $6_1 & $8;
$2_1 = $6_1 - 1 | 0;
$5_1 = ($2_1 | 0) != -1 ? $5_1 + 1 | 0 : $5_1;
$6_1 = $2_1 & $6_1;
$9_1 = $5_1 & $7_1;
$1_1 = $1_1 - 8 | 0;
if ($1_1) {
continue
}
break;
};
}
$4_1 = __wasm_ctz_i64($6_1, $9_1) + $4_1 | 0;
break block21;
}
$4_1 = (HEAP32[$1_1 + 248 >> 2] + (HEAP32[($11_1 << 2) + $7_1 >> 2] << 6) | 0) + 20 | 0;
}
$2_1 = $4_1;
$1_1 = 0;
$2_1 = $16_1 + (HEAPU8[$2_1 | 0] >>> 2 | 0) | 0;
if (!$67($0, $2_1)) {
break block1
}
$5_1 = 1;
if (($11_1 | 0) != 10) {
$5_1 = HEAPU8[(HEAP32[HEAP32[$0 >> 2] + 248 >> 2] + (HEAP32[(($11_1 << 2) + $0 | 0) + 8 >> 2] << 6) | 0) + 23 | 0];
if (!$5_1) {
break block1
}
}
$1_1 = $66($0, $2_1);
block27 : {
if (($1_1 | 0) != -1) {
HEAP8[$3_1 + 799 | 0] = $5_1;
HEAP8[$3_1 + 798 | 0] = $1_1;
HEAP8[$3_1 + 797 | 0] = $11_1;
break block27;
}
$1_1 = 0;
$2_1 = $66($0, 0);
HEAP8[$3_1 + 799 | 0] = $5_1;
HEAP8[$3_1 + 798 | 0] = $2_1;
HEAP8[$3_1 + 797 | 0] = $11_1;
if (($2_1 | 0) == -1) {
break block1
}
}
$1_1 = 0;
$2_1 = HEAP32[$0 + 80 >> 2];
if (($2_1 | 0) == 2048) {
break block1
}
HEAP32[$0 + 80 >> 2] = $2_1 + 1;
$2_1 = Math_imul($2_1, 3) + $0 | 0;
$6_1 = $3_1 + 799 | 0;
HEAP8[$2_1 + 86 | 0] = HEAPU8[$6_1 | 0];
$4_1 = $2_1 + 84 | 0;
$2_1 = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
HEAP8[$4_1 | 0] = $2_1;
HEAP8[$4_1 + 1 | 0] = $2_1 >>> 8;
$2_1 = HEAP32[$0 >> 2];
$4_1 = (HEAP32[$2_1 + 256 >> 2] << 6) + 896 | 0;
if (HEAPU32[$2_1 + 252 >> 2] < $4_1 >>> 0) {
if (!$11($2_1 + 248 | 0, $4_1, HEAP32[$2_1 + 4 >> 2])) {
break block1
}
$2_1 = HEAP32[$0 >> 2];
}
$1_1 = $3_1 + 24 | 0;
HEAP8[$1_1 + 2 | 0] = HEAPU8[$6_1 | 0];
HEAP16[$3_1 + 24 >> 1] = HEAPU8[$3_1 + 797 | 0] | HEAPU8[$3_1 + 798 | 0] << 8;
$1_1 = $13($2_1, $0 + 8 | 0, $1_1);
break block1;
}
$1_1 = 0;
}
global$0 = $3_1 + 800 | 0;
return $1_1;
}

function $66($0, $1_1) {
var $2_1 = 0, $3_1 = 0;
$2_1 = HEAP32[HEAP32[$0 >> 2] + 248 >> 2];
if (($1_1 | 0) == (HEAPU8[($2_1 + (HEAP32[$0 + 8 >> 2] << 6) | 0) + 20 | 0] >>> 2 | 0)) {
return 0
}
if (($1_1 | 0) == (HEAPU8[((HEAP32[$0 + 12 >> 2] << 6) + $2_1 | 0) + 20 | 0] >>> 2 | 0)) {
return 1
}
$3_1 = 2;
block2 : {
if ((HEAPU8[((HEAP32[$0 + 16 >> 2] << 6) + $2_1 | 0) + 20 | 0] >>> 2 | 0) == ($1_1 | 0)) {
break block2
}
if (($1_1 | 0) == (HEAPU8[((HEAP32[$0 + 20 >> 2] << 6) + $2_1 | 0) + 20 | 0] >>> 2 | 0)) {
return 3
}
if (($1_1 | 0) == (HEAPU8[((HEAP32[$0 + 24 >> 2] << 6) + $2_1 | 0) + 20 | 0] >>> 2 | 0)) {
return 4
}
if (($1_1 | 0) == (HEAPU8[((HEAP32[$0 + 28 >> 2] << 6) + $2_1 | 0) + 20 | 0] >>> 2 | 0)) {
return 5
}
$3_1 = 6;
if ((HEAPU8[((HEAP32[$0 + 32 >> 2] << 6) + $2_1 | 0) + 20 | 0] >>> 2 | 0) == ($1_1 | 0)) {
break block2
}
if (($1_1 | 0) == (HEAPU8[((HEAP32[$0 + 36 >> 2] << 6) + $2_1 | 0) + 20 | 0] >>> 2 | 0)) {
return 7
}
if (($1_1 | 0) == (HEAPU8[((HEAP32[$0 + 40 >> 2] << 6) + $2_1 | 0) + 20 | 0] >>> 2 | 0)) {
return 8
}
$3_1 = (HEAPU8[((HEAP32[$0 + 44 >> 2] << 6) + $2_1 | 0) + 20 | 0] >>> 2 | 0) == ($1_1 | 0) ? 9 : -1;
}
return $3_1;
}

function $67($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0;
$2_1 = global$0 - 16 | 0;
global$0 = $2_1;
$4_1 = 1;
block : {
if (($66($0, $1_1) | 0) != -1) {
break block
}
if (($66($0, 0) | 0) != -1) {
break block
}
$8 = HEAP32[HEAP32[$0 >> 2] + 248 >> 2];
$6_1 = $0 + 8 | 0;
$1_1 = $6_1;
while (1) {
$5_1 = (HEAP32[$1_1 >> 2] << 6) + $8 | 0;
$4_1 = HEAPU8[$5_1 + 21 | 0];
$7_1 = $66($0, $4_1 + (HEAPU8[$5_1 + 20 | 0] >>> 2 | 0) | 0);
block1 : {
if (($4_1 | 0) != HEAPU8[$5_1 + 23 | 0]) {
break block1
}
if (($7_1 | 0) == -1) {
break block1
}
HEAP8[$2_1 + 15 | 0] = $4_1;
HEAP8[$2_1 + 14 | 0] = $7_1;
HEAP8[$2_1 + 13 | 0] = $3_1;
$4_1 = 0;
$1_1 = HEAP32[$0 + 80 >> 2];
if (($1_1 | 0) == 2048) {
break block
}
HEAP32[$0 + 80 >> 2] = $1_1 + 1;
$1_1 = Math_imul($1_1, 3) + $0 | 0;
$5_1 = $2_1 + 15 | 0;
HEAP8[$1_1 + 86 | 0] = HEAPU8[$5_1 | 0];
$1_1 = $1_1 + 84 | 0;
$3_1 = HEAPU8[$2_1 + 13 | 0] | HEAPU8[$2_1 + 14 | 0] << 8;
HEAP8[$1_1 | 0] = $3_1;
HEAP8[$1_1 + 1 | 0] = $3_1 >>> 8;
$1_1 = HEAP32[$0 >> 2];
$3_1 = (HEAP32[$1_1 + 256 >> 2] << 6) + 896 | 0;
if (HEAPU32[$1_1 + 252 >> 2] < $3_1 >>> 0) {
if (!$11($1_1 + 248 | 0, $3_1, HEAP32[$1_1 + 4 >> 2])) {
break block
}
$1_1 = HEAP32[$0 >> 2];
}
$0 = $2_1 + 10 | 0;
HEAP8[$0 + 2 | 0] = HEAPU8[$5_1 | 0];
HEAP16[$2_1 + 10 >> 1] = HEAPU8[$2_1 + 13 | 0] | HEAPU8[$2_1 + 14 | 0] << 8;
$4_1 = $13($1_1, $6_1, $0);
break block;
}
$1_1 = $1_1 + 4 | 0;
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) != 10) {
continue
}
break;
};
$4_1 = 0;
}
global$0 = $2_1 + 16 | 0;
return $4_1;
}

function $68($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
$3_1 = HEAP32[$1_1 + 40 >> 2];
$4_1 = HEAP32[$1_1 + 44 >> 2];
$5_1 = $4_1 >>> 31 | 0;
$4_1 = __wasm_i64_mul($3_1 ^ (($4_1 & 2147483647) << 1 | $3_1 >>> 31), $4_1 ^ $5_1, 2135587861, -1640531527);
$5_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $5_1 >>> 29 | 0;
$3_1 = __wasm_i64_mul($4_1 ^ (($5_1 & 536870911) << 3 | $4_1 >>> 29), $3_1 ^ $5_1, 484763065, -1084733587);
$4_1 = i64toi32_i32$HIGH_BITS;
$2_1 = $4_1;
$5_1 = HEAPU8[$1_1 + 56 | 0] | HEAPU8[$1_1 + 57 | 0] << 8 | (HEAPU8[$1_1 + 58 | 0] << 16 | HEAPU8[$1_1 + 59 | 0] << 24);
$4_1 = $5_1 + ($3_1 ^ $2_1) | 0;
$3_1 = (HEAPU8[$1_1 + 60 | 0] | HEAPU8[$1_1 + 61 | 0] << 8 | (HEAPU8[$1_1 + 62 | 0] << 16 | HEAPU8[$1_1 + 63 | 0] << 24)) + $2_1 | 0;
$3_1 = $4_1 >>> 0 < $5_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$4_1 = __wasm_i64_mul($4_1 ^ (($3_1 & 2147483647) << 1 | $4_1 >>> 31), $3_1 ^ $3_1 >>> 31, 2135587861, -1640531527);
$5_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $5_1 >>> 29 | 0;
$3_1 = __wasm_i64_mul($4_1 ^ (($5_1 & 536870911) << 3 | $4_1 >>> 29), $3_1 ^ $5_1, 484763065, -1084733587);
$4_1 = i64toi32_i32$HIGH_BITS;
$2_1 = $4_1;
$5_1 = HEAPU8[$1_1 + 65 | 0];
$4_1 = $5_1 + ($3_1 ^ $2_1) | 0;
$3_1 = $4_1 >>> 0 < $5_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
$5_1 = HEAP32[$0 + 248 >> 2];
$2_1 = $5_1 + (HEAP32[$1_1 >> 2] << 6) | 0;
block1 : {
if (HEAPU8[$2_1 + 22 | 0] >= HEAPU8[$2_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block1
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block1
}
}
$2_1 = HEAP32[$2_1 + 36 >> 2];
$4_1 = $2_1 + $4_1 | 0;
$3_1 = $4_1 >>> 0 < $2_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$2_1 = $5_1 + (HEAP32[$1_1 + 4 >> 2] << 6) | 0;
block3 : {
if (HEAPU8[$2_1 + 22 | 0] >= HEAPU8[$2_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block3
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block3
}
}
$2_1 = HEAP32[$2_1 + 36 >> 2];
$4_1 = $2_1 + $4_1 | 0;
$3_1 = $4_1 >>> 0 < $2_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$2_1 = $5_1 + (HEAP32[$1_1 + 8 >> 2] << 6) | 0;
block5 : {
if (HEAPU8[$2_1 + 22 | 0] >= HEAPU8[$2_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block5
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block5
}
}
$2_1 = HEAP32[$2_1 + 36 >> 2];
$4_1 = $2_1 + $4_1 | 0;
$3_1 = $4_1 >>> 0 < $2_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$2_1 = $5_1 + (HEAP32[$1_1 + 12 >> 2] << 6) | 0;
block7 : {
if (HEAPU8[$2_1 + 22 | 0] >= HEAPU8[$2_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block7
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block7
}
}
$2_1 = HEAP32[$2_1 + 36 >> 2];
$4_1 = $2_1 + $4_1 | 0;
$3_1 = $4_1 >>> 0 < $2_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$2_1 = $5_1 + (HEAP32[$1_1 + 16 >> 2] << 6) | 0;
block9 : {
if (HEAPU8[$2_1 + 22 | 0] >= HEAPU8[$2_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block9
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block9
}
}
$2_1 = HEAP32[$2_1 + 36 >> 2];
$4_1 = $2_1 + $4_1 | 0;
$3_1 = $4_1 >>> 0 < $2_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$2_1 = $5_1 + (HEAP32[$1_1 + 20 >> 2] << 6) | 0;
block11 : {
if (HEAPU8[$2_1 + 22 | 0] >= HEAPU8[$2_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block11
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block11
}
}
$2_1 = HEAP32[$2_1 + 36 >> 2];
$4_1 = $2_1 + $4_1 | 0;
$3_1 = $4_1 >>> 0 < $2_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$2_1 = $5_1 + (HEAP32[$1_1 + 24 >> 2] << 6) | 0;
block13 : {
if (HEAPU8[$2_1 + 22 | 0] >= HEAPU8[$2_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block13
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block13
}
}
$2_1 = HEAP32[$2_1 + 36 >> 2];
$4_1 = $2_1 + $4_1 | 0;
$3_1 = $4_1 >>> 0 < $2_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$2_1 = $5_1 + (HEAP32[$1_1 + 28 >> 2] << 6) | 0;
block15 : {
if (HEAPU8[$2_1 + 22 | 0] >= HEAPU8[$2_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block15
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block15
}
}
$2_1 = HEAP32[$2_1 + 36 >> 2];
$4_1 = $2_1 + $4_1 | 0;
$3_1 = $4_1 >>> 0 < $2_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$2_1 = $5_1 + (HEAP32[$1_1 + 32 >> 2] << 6) | 0;
block17 : {
if (HEAPU8[$2_1 + 22 | 0] >= HEAPU8[$2_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block17
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block17
}
}
$2_1 = HEAP32[$2_1 + 36 >> 2];
$4_1 = $2_1 + $4_1 | 0;
$3_1 = $4_1 >>> 0 < $2_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$5_1 = $5_1 + (HEAP32[$1_1 + 36 >> 2] << 6) | 0;
block19 : {
if (HEAPU8[$5_1 + 22 | 0] >= HEAPU8[$5_1 + 21 | 0]) {
if (!HEAP32[HEAP32[$0 >> 2] + 4 >> 2]) {
break block19
}
if (!HEAPU8[$1_1 + 64 | 0]) {
break block19
}
}
$1_1 = HEAP32[$5_1 + 36 >> 2];
$4_1 = $1_1 + $4_1 | 0;
$3_1 = $1_1 >>> 0 > $4_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
$1_1 = $0;
$0 = __wasm_i64_mul($4_1 ^ (($3_1 & 2147483647) << 1 | $4_1 >>> 31), $3_1 ^ $3_1 >>> 31, 2135587861, -1640531527);
$4_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $4_1 >>> 29 | 0;
$0 = __wasm_i64_mul($0 ^ (($4_1 & 536870911) << 3 | $0 >>> 29), $3_1 ^ $4_1, 484763065, -1084733587);
$3_1 = (($0 ^ i64toi32_i32$HIGH_BITS) & 32767) + $1_1 | 0;
$0 = HEAPU8[$3_1 + 632 | 0];
$0 = (($0 | 0) != 255) + $0 | 0;
HEAP8[$3_1 + 632 | 0] = $0;
return Math_imul(HEAP32[$1_1 + 236 >> 2], $0 & 255);
}

function $69($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$14_1 = global$0 - 144 | 0;
global$0 = $14_1;
$4_1 = HEAP32[$1_1 + 44 >> 2];
$7_1 = $4_1;
block1 : {
$5_1 = HEAP32[$1_1 + 40 >> 2];
if (!($4_1 | $5_1)) {
$5_1 = 0;
break block1;
}
$4_1 = $5_1;
$6_1 = $7_1;
while (1) {
if ($4_1 | $6_1) {
$8 = $4_1;
$4_1 = $4_1 & $4_1 - 1;
$6_1 = $6_1 - !$8 & $6_1;
$13_1 = $13_1 + 1 | 0;
$10_1 = $13_1 ? $10_1 : $10_1 + 1 | 0;
continue;
}
break;
};
i64toi32_i32$HIGH_BITS = $10_1;
$12_1 = $13_1;
$15_1 = $12_1 & 3;
if (!(!i64toi32_i32$HIGH_BITS & $12_1 >>> 0 < 4)) {
$13_1 = $12_1 & 124;
while (1) {
$10_1 = ($14_1 + 80 | 0) + $9_1 | 0;
(wasm2js_i32$0 = $10_1, wasm2js_i32$1 = __wasm_ctz_i64($5_1, $7_1)), HEAP8[wasm2js_i32$0 | 0] = wasm2js_i32$1;
$4_1 = $7_1 - 1 | 0;
$6_1 = $4_1 + 1 | 0;
$8 = $4_1;
$4_1 = $5_1 - 1 | 0;
$7_1 = $7_1 & (($4_1 | 0) != -1 ? $6_1 : $8);
$6_1 = $4_1 & $5_1;
(wasm2js_i32$0 = $10_1 + 1 | 0, wasm2js_i32$1 = __wasm_ctz_i64($6_1, $7_1)), HEAP8[wasm2js_i32$0 | 0] = wasm2js_i32$1;
$4_1 = $7_1 - 1 | 0;
$8 = $6_1 - 1 | 0;
$4_1 = ($8 | 0) != -1 ? $4_1 + 1 | 0 : $4_1;
$5_1 = $6_1 & $8;
$6_1 = $4_1 & $7_1;
(wasm2js_i32$0 = $10_1 + 2 | 0, wasm2js_i32$1 = __wasm_ctz_i64($5_1, $6_1)), HEAP8[wasm2js_i32$0 | 0] = wasm2js_i32$1;
$4_1 = $6_1 - 1 | 0;
$8 = $5_1 - 1 | 0;
$4_1 = ($8 | 0) != -1 ? $4_1 + 1 | 0 : $4_1;
$5_1 = $5_1 & $8;
$6_1 = $4_1 & $6_1;
(wasm2js_i32$0 = $10_1 + 3 | 0, wasm2js_i32$1 = __wasm_ctz_i64($5_1, $6_1)), HEAP8[wasm2js_i32$0 | 0] = wasm2js_i32$1;
$4_1 = $6_1 - 1 | 0;
$8 = $5_1 - 1 | 0;
$4_1 = ($8 | 0) != -1 ? $4_1 + 1 | 0 : $4_1;
$5_1 = $5_1 & $8;
$7_1 = $4_1 & $6_1;
$9_1 = $9_1 + 4 | 0;
if (($13_1 | 0) != ($9_1 | 0)) {
continue
}
break;
};
}
if ($15_1) {
$11_1 = ($14_1 + 80 | 0) + $9_1 | 0;
while (1) {
(wasm2js_i32$0 = $11_1, wasm2js_i32$1 = __wasm_ctz_i64($5_1, $7_1)), HEAP8[wasm2js_i32$0 | 0] = wasm2js_i32$1;
$11_1 = $11_1 + 1 | 0;
$4_1 = $7_1 - 1 | 0;
$8 = $5_1 - 1 | 0;
$4_1 = ($8 | 0) != -1 ? $4_1 + 1 | 0 : $4_1;
$5_1 = $5_1 & $8;
$7_1 = $4_1 & $7_1;
$15_1 = $15_1 - 1 | 0;
if ($15_1) {
continue
}
break;
};
}
$9_1 = 46;
if (($2_1 | 0) == 2) {
$9_1 = HEAP32[$0 + 240 >> 2] / 20 | 0
}
$7_1 = HEAPU8[$1_1 + 66 | 0];
$11_1 = HEAPU8[$1_1 + 65 | 0];
$6_1 = $7($14_1, 65);
$13_1 = ($9_1 | 0) > 0 ? $9_1 : 0;
$8 = (($12_1 | 0) >= 3 ? 3 : $12_1) - 1 | 0;
$9_1 = 0;
$5_1 = 0;
while (1) {
if (!(HEAPU8[$6_1 + $11_1 | 0] ? ($2_1 | 0) != 0 : 0)) {
$10_1 = ($5_1 << 2) + $3_1 | 0;
if ($11_1) {
$4_1 = $11_1 - 1 | 0
} else {
$4_1 = HEAP32[HEAP32[$0 >> 2] + 4 >> 2] == 2 ? $8 : 0
}
HEAP8[$10_1 + 2 | 0] = $7_1;
HEAP8[$10_1 + 1 | 0] = $11_1;
HEAP8[$10_1 | 0] = $9_1;
HEAP8[$10_1 + 3 | 0] = HEAPU8[($6_1 + 80 | 0) + $4_1 | 0];
$5_1 = $5_1 + 1 | 0;
}
HEAP8[$6_1 + $11_1 | 0] = 1;
if (($9_1 | 0) == ($13_1 | 0)) {
break block1
}
if (($11_1 | 0) < ($12_1 | 0)) {
$4_1 = $11_1 + 3 | 0;
$11_1 = ($4_1 | 0) < ($12_1 | 0) ? $4_1 : $12_1;
$9_1 = $9_1 + 1 | 0;
continue;
}
if (!$7_1) {
break block1
}
if (HEAPU8[$1_1 + 66 | 0] != ($7_1 | 0)) {
break block1
}
$7_1 = $7_1 - 1 | 0;
$11_1 = 0;
$9_1 = $9_1 + 1 | 0;
continue;
};
}
global$0 = $14_1 + 144 | 0;
return $5_1;
}

function $70($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
$6_1 = HEAP32[$0 >> 2];
$7_1 = $6_1 + 236 | 0;
$4_1 = $0 + 85336 | 0;
$5_1 = HEAP32[$0 + 4 >> 2];
$3_1 = HEAP32[$5_1 >> 2];
$2_1 = HEAP32[$5_1 + 4 >> 2] + $2_1 | 0;
$5_1 = $1_1;
$1_1 = $1_1 + $3_1 | 0;
$2_1 = $5_1 >>> 0 > $1_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
$3_1 = $27($4_1, $1_1, $2_1, HEAP32[$0 + 8 >> 2]);
while (1) {
block1 : {
if (($3_1 | 0) != 2) {
if (($3_1 | 0) != 4) {
break block1
}
$1_1 = HEAP32[$0 + 85340 >> 2];
$14(HEAP32[$0 + 85928 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 85932 >> 2];
HEAP32[$0 + 85928 >> 2] = 0;
HEAP32[$0 + 85932 >> 2] = 0;
$2_1 = $0 + 85936 | 0;
$14(HEAP32[$2_1 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 85940 >> 2];
$1_1 = $0 + 85944 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
HEAP32[$0 + 85928 >> 2] = 0;
HEAP32[$0 + 85932 >> 2] = 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
$1_1 = HEAP32[$0 + 85340 >> 2];
$14(HEAP32[$0 + 85952 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 85956 >> 2];
HEAP32[$0 + 85952 >> 2] = 0;
HEAP32[$0 + 85956 >> 2] = 0;
$1_1 = HEAP32[$0 + 85340 >> 2];
$14(HEAP32[$0 + 85584 >> 2]);
HEAP32[$1_1 + 16 >> 2] = HEAP32[$1_1 + 16 >> 2] - HEAP32[$0 + 85588 >> 2];
HEAP8[$0 + 170656 | 0] = 0;
HEAP32[$0 + 85584 >> 2] = 0;
HEAP32[$0 + 85588 >> 2] = 0;
return 0;
}
block3 : {
if (HEAP32[$0 + 85964 >> 2] == 4) {
$3_1 = 4;
if (!$20($4_1, $6_1, 3)) {
continue
}
break block3;
}
$3_1 = 4;
if (!$20($4_1, $7_1, 1)) {
continue
}
}
$3_1 = $27($4_1, $1_1, $2_1, HEAP32[$0 + 8 >> 2]);
continue;
}
break;
};
return ($3_1 | 0) == 3 ? 2 : ($3_1 | 0) == 1;
}

function $71($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
$5_1 = global$0 - 16 | 0;
global$0 = $5_1;
$8 = HEAP32[$0 + 24 >> 2] + $1_1 | 0;
$9_1 = $8 << 1;
$6_1 = HEAP32[$0 + 28 >> 2];
block3 : {
if ($9_1 >>> 0 > $6_1 >>> 0) {
while (1) {
HEAP32[$5_1 + 8 >> 2] = 0;
HEAP32[$5_1 + 12 >> 2] = 0;
$6_1 = $6_1 ? $6_1 << 1 : 256;
$7_1 = $6_1 << 3;
if ($7_1) {
$3_1 = 0;
if (!$11($5_1 + 8 | 0, $7_1, $2_1)) {
break block3
}
$1_1 = HEAP32[$5_1 + 8 >> 2];
} else {
$1_1 = 0
}
$12_1 = $7($1_1, $7_1);
$10_1 = HEAP32[$0 + 8 >> 2];
$1_1 = HEAP32[$0 + 28 >> 2];
if ($1_1) {
$13_1 = $6_1 - 1 | 0;
$7_1 = 0;
while (1) {
$4_1 = ($7_1 << 3) + $10_1 | 0;
$11_1 = HEAP32[$4_1 + 4 >> 2];
if ($11_1) {
$3_1 = HEAP32[$4_1 >> 2];
$1_1 = $3_1;
while (1) {
$4_1 = $1_1 & $13_1;
$1_1 = $4_1 + 1 | 0;
$4_1 = ($4_1 << 3) + $12_1 | 0;
if (HEAP32[$4_1 + 4 >> 2]) {
continue
}
break;
};
HEAP32[$4_1 + 4 >> 2] = $11_1;
HEAP32[$4_1 >> 2] = $3_1;
$1_1 = HEAP32[$0 + 28 >> 2];
}
$7_1 = $7_1 + 1 | 0;
if ($7_1 >>> 0 < $1_1 >>> 0) {
continue
}
break;
};
}
$14($10_1);
HEAP32[$2_1 + 16 >> 2] = HEAP32[$2_1 + 16 >> 2] - HEAP32[$0 + 12 >> 2];
HEAP32[$0 + 28 >> 2] = $6_1;
$1_1 = HEAP32[$5_1 + 12 >> 2];
HEAP32[$0 + 8 >> 2] = HEAP32[$5_1 + 8 >> 2];
HEAP32[$0 + 12 >> 2] = $1_1;
if ($6_1 >>> 0 < $9_1 >>> 0) {
continue
}
break;
}
}
block6 : {
$1_1 = Math_imul($8, 276);
if ($1_1 >>> 0 <= HEAPU32[$0 + 4 >> 2]) {
break block6
}
if ($11($0, $1_1, $2_1)) {
break block6
}
$3_1 = 0;
break block3;
}
$1_1 = (HEAP32[$0 + 32 >> 2] << 3) + 8 | 0;
$3_1 = 1;
if ($1_1 >>> 0 <= HEAPU32[$0 + 20 >> 2]) {
break block3
}
$3_1 = $11($0 + 16 | 0, $1_1, $2_1);
}
$1_1 = $3_1;
global$0 = $5_1 + 16 | 0;
return $1_1;
}

function $72($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0;
$4_1 = HEAPU8[$1_1 + 236 | 0] | HEAPU8[$1_1 + 237 | 0] << 8 | (HEAPU8[$1_1 + 238 | 0] << 16 | HEAPU8[$1_1 + 239 | 0] << 24);
$2_1 = $4_1 >>> 31 | 0;
$5_1 = HEAPU8[$1_1 + 232 | 0] | HEAPU8[$1_1 + 233 | 0] << 8 | (HEAPU8[$1_1 + 234 | 0] << 16 | HEAPU8[$1_1 + 235 | 0] << 24);
$4_1 = __wasm_i64_mul((($4_1 & 2147483647) << 1 | $5_1 >>> 31) ^ $5_1, $2_1 ^ $4_1, 2135587861, -1640531527);
$2_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $2_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($4_1 ^ (($2_1 & 536870911) << 3 | $4_1 >>> 29), $2_1 ^ $5_1, 484763065, -1084733587);
$4_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $2_1 ^ $4_1;
$3_1 = HEAPU8[$1_1 + 250 | 0];
block : {
if (!$3_1) {
break block
}
$9_1 = $3_1 - 1 | 0;
if ($3_1 >>> 0 < 9) {
$2_1 = 0
} else {
$2_1 = $1_1 + 168 | 0;
$19_1 = $3_1 - 9 & -16;
$7_1 = ($9_1 >>> 3 | 0) + 1 & 1073741822;
while (1) {
$20_1 = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8 | (HEAPU8[$2_1 + 2 | 0] << 16 | HEAPU8[$2_1 + 3 | 0] << 24);
$8 = HEAPU8[$2_1 + 4 | 0] | HEAPU8[$2_1 + 5 | 0] << 8 | (HEAPU8[$2_1 + 6 | 0] << 16 | HEAPU8[$2_1 + 7 | 0] << 24);
$3_1 = $2_1 - 8 | 0;
$17_1 = HEAPU8[$3_1 | 0] | HEAPU8[$3_1 + 1 | 0] << 8 | (HEAPU8[$3_1 + 2 | 0] << 16 | HEAPU8[$3_1 + 3 | 0] << 24);
$4_1 = $4_1 + (HEAPU8[$3_1 + 4 | 0] | HEAPU8[$3_1 + 5 | 0] << 8 | (HEAPU8[$3_1 + 6 | 0] << 16 | HEAPU8[$3_1 + 7 | 0] << 24)) | 0;
$11_1 = $4_1 + 1 | 0;
$6_1 = $4_1;
$4_1 = $5_1 + $17_1 | 0;
$5_1 = $4_1 >>> 0 < $5_1 >>> 0 ? $11_1 : $6_1;
$3_1 = $5_1 >>> 31 | 0;
$4_1 = __wasm_i64_mul($4_1 ^ (($5_1 & 2147483647) << 1 | $4_1 >>> 31), $3_1 ^ $5_1, 2135587861, -1640531527);
$5_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $5_1 >>> 29 | 0;
$4_1 = __wasm_i64_mul($4_1 ^ (($5_1 & 536870911) << 3 | $4_1 >>> 29), $3_1 ^ $5_1, 484763065, -1084733587);
$3_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $3_1 + $8 | 0;
$3_1 = $3_1 ^ $4_1;
$4_1 = $3_1 + $20_1 | 0;
$5_1 = $3_1 >>> 0 > $4_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$3_1 = $5_1 >>> 31 | 0;
$4_1 = __wasm_i64_mul($4_1 ^ (($5_1 & 2147483647) << 1 | $4_1 >>> 31), $3_1 ^ $5_1, 2135587861, -1640531527);
$5_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $5_1 >>> 29 | 0;
$5_1 = __wasm_i64_mul($4_1 ^ (($5_1 & 536870911) << 3 | $4_1 >>> 29), $3_1 ^ $5_1, 484763065, -1084733587);
$4_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $5_1 ^ $4_1;
$2_1 = $2_1 + 16 | 0;
$7_1 = $7_1 - 2 | 0;
if ($7_1) {
continue
}
break;
};
$2_1 = $19_1 + 16 | 0;
}
if ($9_1 & 8) {
break block
}
$2_1 = ($1_1 + 160 | 0) + $2_1 | 0;
$3_1 = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8 | (HEAPU8[$2_1 + 2 | 0] << 16 | HEAPU8[$2_1 + 3 | 0] << 24);
$4_1 = $4_1 + (HEAPU8[$2_1 + 4 | 0] | HEAPU8[$2_1 + 5 | 0] << 8 | (HEAPU8[$2_1 + 6 | 0] << 16 | HEAPU8[$2_1 + 7 | 0] << 24)) | 0;
$6_1 = $4_1 + 1 | 0;
$2_1 = $4_1;
$4_1 = $3_1 + $5_1 | 0;
$2_1 = $4_1 >>> 0 < $5_1 >>> 0 ? $6_1 : $2_1;
$5_1 = $2_1 >>> 31 | 0;
$4_1 = __wasm_i64_mul($4_1 ^ (($2_1 & 2147483647) << 1 | $4_1 >>> 31), $2_1 ^ $5_1, 2135587861, -1640531527);
$2_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $2_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($4_1 ^ (($2_1 & 536870911) << 3 | $4_1 >>> 29), $2_1 ^ $5_1, 484763065, -1084733587);
$4_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $2_1 ^ $4_1;
}
$19_1 = HEAP32[$0 + 8 >> 2];
$20_1 = HEAP32[$0 + 28 >> 2] - 1 | 0;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 152 | 0] | HEAPU8[$1_1 + 153 | 0] << 8 | (HEAPU8[$1_1 + 154 | 0] << 16 | HEAPU8[$1_1 + 155 | 0] << 24), HEAPU8[$1_1 + 156 | 0] | HEAPU8[$1_1 + 157 | 0] << 8 | (HEAPU8[$1_1 + 158 | 0] << 16 | HEAPU8[$1_1 + 159 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 + 144 | 0] | HEAPU8[$1_1 + 145 | 0] << 8 | (HEAPU8[$1_1 + 146 | 0] << 16 | HEAPU8[$1_1 + 147 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$7_1 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 148 | 0] | HEAPU8[$1_1 + 149 | 0] << 8 | (HEAPU8[$1_1 + 150 | 0] << 16 | HEAPU8[$1_1 + 151 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$7_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $7_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$7_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $7_1, 484763065, -1084733587);
$7_1 = i64toi32_i32$HIGH_BITS;
$9_1 = $2_1 ^ $7_1;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 136 | 0] | HEAPU8[$1_1 + 137 | 0] << 8 | (HEAPU8[$1_1 + 138 | 0] << 16 | HEAPU8[$1_1 + 139 | 0] << 24), HEAPU8[$1_1 + 140 | 0] | HEAPU8[$1_1 + 141 | 0] << 8 | (HEAPU8[$1_1 + 142 | 0] << 16 | HEAPU8[$1_1 + 143 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 + 128 | 0] | HEAPU8[$1_1 + 129 | 0] << 8 | (HEAPU8[$1_1 + 130 | 0] << 16 | HEAPU8[$1_1 + 131 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$8 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 132 | 0] | HEAPU8[$1_1 + 133 | 0] << 8 | (HEAPU8[$1_1 + 134 | 0] << 16 | HEAPU8[$1_1 + 135 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $8 + 1 | 0 : $8;
$8 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $8, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$8 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $8, 484763065, -1084733587);
$8 = i64toi32_i32$HIGH_BITS;
$17_1 = $2_1 ^ $8;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 120 | 0] | HEAPU8[$1_1 + 121 | 0] << 8 | (HEAPU8[$1_1 + 122 | 0] << 16 | HEAPU8[$1_1 + 123 | 0] << 24), HEAPU8[$1_1 + 124 | 0] | HEAPU8[$1_1 + 125 | 0] << 8 | (HEAPU8[$1_1 + 126 | 0] << 16 | HEAPU8[$1_1 + 127 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 + 112 | 0] | HEAPU8[$1_1 + 113 | 0] << 8 | (HEAPU8[$1_1 + 114 | 0] << 16 | HEAPU8[$1_1 + 115 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$10_1 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 116 | 0] | HEAPU8[$1_1 + 117 | 0] << 8 | (HEAPU8[$1_1 + 118 | 0] << 16 | HEAPU8[$1_1 + 119 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $10_1 + 1 | 0 : $10_1;
$10_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $10_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$10_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $10_1, 484763065, -1084733587);
$10_1 = i64toi32_i32$HIGH_BITS;
$11_1 = $2_1 ^ $10_1;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 104 | 0] | HEAPU8[$1_1 + 105 | 0] << 8 | (HEAPU8[$1_1 + 106 | 0] << 16 | HEAPU8[$1_1 + 107 | 0] << 24), HEAPU8[$1_1 + 108 | 0] | HEAPU8[$1_1 + 109 | 0] << 8 | (HEAPU8[$1_1 + 110 | 0] << 16 | HEAPU8[$1_1 + 111 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 + 96 | 0] | HEAPU8[$1_1 + 97 | 0] << 8 | (HEAPU8[$1_1 + 98 | 0] << 16 | HEAPU8[$1_1 + 99 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$6_1 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 100 | 0] | HEAPU8[$1_1 + 101 | 0] << 8 | (HEAPU8[$1_1 + 102 | 0] << 16 | HEAPU8[$1_1 + 103 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$6_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $6_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$6_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $6_1, 484763065, -1084733587);
$6_1 = i64toi32_i32$HIGH_BITS;
$21_1 = $2_1 ^ $6_1;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 88 | 0] | HEAPU8[$1_1 + 89 | 0] << 8 | (HEAPU8[$1_1 + 90 | 0] << 16 | HEAPU8[$1_1 + 91 | 0] << 24), HEAPU8[$1_1 + 92 | 0] | HEAPU8[$1_1 + 93 | 0] << 8 | (HEAPU8[$1_1 + 94 | 0] << 16 | HEAPU8[$1_1 + 95 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 + 80 | 0] | HEAPU8[$1_1 + 81 | 0] << 8 | (HEAPU8[$1_1 + 82 | 0] << 16 | HEAPU8[$1_1 + 83 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$12_1 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 84 | 0] | HEAPU8[$1_1 + 85 | 0] << 8 | (HEAPU8[$1_1 + 86 | 0] << 16 | HEAPU8[$1_1 + 87 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $12_1 + 1 | 0 : $12_1;
$12_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $12_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$12_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $12_1, 484763065, -1084733587);
$12_1 = i64toi32_i32$HIGH_BITS;
$22_1 = $2_1 ^ $12_1;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 72 | 0] | HEAPU8[$1_1 + 73 | 0] << 8 | (HEAPU8[$1_1 + 74 | 0] << 16 | HEAPU8[$1_1 + 75 | 0] << 24), HEAPU8[$1_1 + 76 | 0] | HEAPU8[$1_1 + 77 | 0] << 8 | (HEAPU8[$1_1 + 78 | 0] << 16 | HEAPU8[$1_1 + 79 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 + 64 | 0] | HEAPU8[$1_1 + 65 | 0] << 8 | (HEAPU8[$1_1 + 66 | 0] << 16 | HEAPU8[$1_1 + 67 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$13_1 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 68 | 0] | HEAPU8[$1_1 + 69 | 0] << 8 | (HEAPU8[$1_1 + 70 | 0] << 16 | HEAPU8[$1_1 + 71 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $13_1 + 1 | 0 : $13_1;
$13_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $13_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$13_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $13_1, 484763065, -1084733587);
$13_1 = i64toi32_i32$HIGH_BITS;
$23_1 = $2_1 ^ $13_1;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 56 | 0] | HEAPU8[$1_1 + 57 | 0] << 8 | (HEAPU8[$1_1 + 58 | 0] << 16 | HEAPU8[$1_1 + 59 | 0] << 24), HEAPU8[$1_1 + 60 | 0] | HEAPU8[$1_1 + 61 | 0] << 8 | (HEAPU8[$1_1 + 62 | 0] << 16 | HEAPU8[$1_1 + 63 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 + 48 | 0] | HEAPU8[$1_1 + 49 | 0] << 8 | (HEAPU8[$1_1 + 50 | 0] << 16 | HEAPU8[$1_1 + 51 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$14_1 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 52 | 0] | HEAPU8[$1_1 + 53 | 0] << 8 | (HEAPU8[$1_1 + 54 | 0] << 16 | HEAPU8[$1_1 + 55 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $14_1 + 1 | 0 : $14_1;
$14_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $14_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$14_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $14_1, 484763065, -1084733587);
$14_1 = i64toi32_i32$HIGH_BITS;
$24_1 = $2_1 ^ $14_1;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 40 | 0] | HEAPU8[$1_1 + 41 | 0] << 8 | (HEAPU8[$1_1 + 42 | 0] << 16 | HEAPU8[$1_1 + 43 | 0] << 24), HEAPU8[$1_1 + 44 | 0] | HEAPU8[$1_1 + 45 | 0] << 8 | (HEAPU8[$1_1 + 46 | 0] << 16 | HEAPU8[$1_1 + 47 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 + 32 | 0] | HEAPU8[$1_1 + 33 | 0] << 8 | (HEAPU8[$1_1 + 34 | 0] << 16 | HEAPU8[$1_1 + 35 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$15_1 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 36 | 0] | HEAPU8[$1_1 + 37 | 0] << 8 | (HEAPU8[$1_1 + 38 | 0] << 16 | HEAPU8[$1_1 + 39 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $15_1 + 1 | 0 : $15_1;
$15_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $15_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$15_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $15_1, 484763065, -1084733587);
$15_1 = i64toi32_i32$HIGH_BITS;
$25_1 = $2_1 ^ $15_1;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 24 | 0] | HEAPU8[$1_1 + 25 | 0] << 8 | (HEAPU8[$1_1 + 26 | 0] << 16 | HEAPU8[$1_1 + 27 | 0] << 24), HEAPU8[$1_1 + 28 | 0] | HEAPU8[$1_1 + 29 | 0] << 8 | (HEAPU8[$1_1 + 30 | 0] << 16 | HEAPU8[$1_1 + 31 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 + 16 | 0] | HEAPU8[$1_1 + 17 | 0] << 8 | (HEAPU8[$1_1 + 18 | 0] << 16 | HEAPU8[$1_1 + 19 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$16_1 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 20 | 0] | HEAPU8[$1_1 + 21 | 0] << 8 | (HEAPU8[$1_1 + 22 | 0] << 16 | HEAPU8[$1_1 + 23 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $16_1 + 1 | 0 : $16_1;
$16_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $16_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$16_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $16_1, 484763065, -1084733587);
$16_1 = i64toi32_i32$HIGH_BITS;
$26_1 = $2_1 ^ $16_1;
$2_1 = __wasm_i64_mul(HEAPU8[$1_1 + 8 | 0] | HEAPU8[$1_1 + 9 | 0] << 8 | (HEAPU8[$1_1 + 10 | 0] << 16 | HEAPU8[$1_1 + 11 | 0] << 24), HEAPU8[$1_1 + 12 | 0] | HEAPU8[$1_1 + 13 | 0] << 8 | (HEAPU8[$1_1 + 14 | 0] << 16 | HEAPU8[$1_1 + 15 | 0] << 24), 67, 0);
$3_1 = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8 | (HEAPU8[$1_1 + 2 | 0] << 16 | HEAPU8[$1_1 + 3 | 0] << 24);
$2_1 = $2_1 + $3_1 | 0;
$18_1 = i64toi32_i32$HIGH_BITS + (HEAPU8[$1_1 + 4 | 0] | HEAPU8[$1_1 + 5 | 0] << 8 | (HEAPU8[$1_1 + 6 | 0] << 16 | HEAPU8[$1_1 + 7 | 0] << 24)) | 0;
$3_1 = $2_1 >>> 0 < $3_1 >>> 0 ? $18_1 + 1 | 0 : $18_1;
$18_1 = $3_1 >>> 31 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 2147483647) << 1 | $2_1 >>> 31), $3_1 ^ $18_1, 2135587861, -1640531527);
$3_1 = i64toi32_i32$HIGH_BITS;
$18_1 = $3_1 >>> 29 | 0;
$2_1 = __wasm_i64_mul($2_1 ^ (($3_1 & 536870911) << 3 | $2_1 >>> 29), $3_1 ^ $18_1, 484763065, -1084733587);
$3_1 = i64toi32_i32$HIGH_BITS;
$2_1 = $5_1 + ($2_1 ^ $3_1) | 0;
$4_1 = $3_1 + $4_1 | 0;
$4_1 = ($2_1 >>> 0 < $5_1 >>> 0 ? $4_1 + 1 | 0 : $4_1) + $16_1 | 0;
$5_1 = $4_1 + 1 | 0;
$3_1 = $4_1;
$4_1 = $2_1 + $26_1 | 0;
$2_1 = ($2_1 >>> 0 > $4_1 >>> 0 ? $5_1 : $3_1) + $15_1 | 0;
$5_1 = $2_1 + 1 | 0;
$3_1 = $2_1;
$2_1 = $4_1 + $25_1 | 0;
$4_1 = ($4_1 >>> 0 > $2_1 >>> 0 ? $5_1 : $3_1) + $14_1 | 0;
$5_1 = $4_1 + 1 | 0;
$3_1 = $4_1;
$4_1 = $2_1 + $24_1 | 0;
$2_1 = ($2_1 >>> 0 > $4_1 >>> 0 ? $5_1 : $3_1) + $13_1 | 0;
$5_1 = $2_1 + 1 | 0;
$3_1 = $2_1;
$2_1 = $4_1 + $23_1 | 0;
$4_1 = ($4_1 >>> 0 > $2_1 >>> 0 ? $5_1 : $3_1) + $12_1 | 0;
$5_1 = $4_1 + 1 | 0;
$3_1 = $4_1;
$4_1 = $2_1 + $22_1 | 0;
$2_1 = ($2_1 >>> 0 > $4_1 >>> 0 ? $5_1 : $3_1) + $6_1 | 0;
$3_1 = $2_1 + 1 | 0;
$6_1 = $2_1;
$2_1 = $4_1 + $21_1 | 0;
$4_1 = ($4_1 >>> 0 > $2_1 >>> 0 ? $3_1 : $6_1) + $10_1 | 0;
$3_1 = $4_1 + 1 | 0;
$6_1 = $4_1;
$4_1 = $2_1 + $11_1 | 0;
$2_1 = ($2_1 >>> 0 > $4_1 >>> 0 ? $3_1 : $6_1) + $8 | 0;
$11_1 = $2_1 + 1 | 0;
$6_1 = $2_1;
$2_1 = $4_1 + $17_1 | 0;
$4_1 = ($4_1 >>> 0 > $2_1 >>> 0 ? $11_1 : $6_1) + $7_1 | 0;
$11_1 = $4_1 + 1 | 0;
$6_1 = $4_1;
$4_1 = $2_1 + $9_1 | 0;
$2_1 = $2_1 >>> 0 > $4_1 >>> 0 ? $11_1 : $6_1;
$5_1 = $2_1 >>> 31 | 0;
$4_1 = __wasm_i64_mul($4_1 ^ (($2_1 & 2147483647) << 1 | $4_1 >>> 31), $2_1 ^ $5_1, 2135587861, -1640531527);
$2_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $2_1 >>> 29 | 0;
$4_1 = __wasm_i64_mul($4_1 ^ (($2_1 & 536870911) << 3 | $4_1 >>> 29), $2_1 ^ $5_1, 484763065, -1084733587);
$8 = $4_1 ^ i64toi32_i32$HIGH_BITS;
$17_1 = $20_1 & $8;
$2_1 = ($17_1 << 3) + $19_1 | 0;
$7_1 = HEAP32[$2_1 + 4 >> 2];
block6 : {
if ($7_1) {
$10_1 = $1_1 + 160 | 0;
while (1) {
block4 : {
if (HEAP32[$2_1 >> 2] != ($8 | 0)) {
break block4
}
$4_1 = HEAP32[$0 >> 2] + Math_imul($7_1, 276) | 0;
if (HEAPU8[$4_1 - 25 | 0] != HEAPU8[$1_1 + 251 | 0]) {
break block4
}
$7_1 = $4_1 - 276 | 0;
$9_1 = $4_1 - 116 | 0;
$2_1 = 0;
while (1) {
$5_1 = $2_1 + $9_1 | 0;
$3_1 = $2_1 + $10_1 | 0;
if (HEAPU8[$5_1 | 0] != HEAPU8[$3_1 | 0]) {
break block4
}
if (HEAPU8[$5_1 + 1 | 0] != HEAPU8[$3_1 + 1 | 0]) {
break block4
}
if (HEAPU8[$5_1 + 2 | 0] != HEAPU8[$3_1 + 2 | 0]) {
break block4
}
if (HEAPU8[$5_1 + 3 | 0] != HEAPU8[$3_1 + 3 | 0]) {
break block4
}
$2_1 = $2_1 + 4 | 0;
if (($2_1 | 0) != 72) {
continue
}
break;
};
if (HEAPU8[$4_1 - 44 | 0] != HEAPU8[$1_1 + 232 | 0]) {
break block4
}
if (HEAPU8[$4_1 - 43 | 0] != HEAPU8[$1_1 + 233 | 0]) {
break block4
}
if (HEAPU8[$4_1 - 42 | 0] != HEAPU8[$1_1 + 234 | 0]) {
break block4
}
if (HEAPU8[$4_1 - 41 | 0] != HEAPU8[$1_1 + 235 | 0]) {
break block4
}
if (HEAPU8[$4_1 - 40 | 0] != HEAPU8[$1_1 + 236 | 0]) {
break block4
}
if (HEAPU8[$4_1 - 39 | 0] != HEAPU8[$1_1 + 237 | 0]) {
break block4
}
if (HEAPU8[$4_1 - 38 | 0] != HEAPU8[$1_1 + 238 | 0]) {
break block4
}
if (HEAPU8[$4_1 - 37 | 0] != HEAPU8[$1_1 + 239 | 0]) {
break block4
}
$4_1 = 1023;
$9_1 = 0;
label2 : while (1) {
if (!$4_1) {
break block4
}
$5_1 = ($9_1 << 4) + $7_1 | 0;
$11_1 = HEAPU8[$5_1 | 0];
$2_1 = $4_1;
while (1) {
block5 : {
if ($2_1) {
$6_1 = 31 - Math_clz32($2_1 - 1 ^ $2_1) | 0
} else {
$6_1 = 32
}
$3_1 = ($6_1 << 4) + $1_1 | 0;
if (($11_1 | 0) != HEAPU8[$3_1 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 1 | 0] != HEAPU8[$5_1 + 1 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 2 | 0] != HEAPU8[$5_1 + 2 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 3 | 0] != HEAPU8[$5_1 + 3 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 4 | 0] != HEAPU8[$5_1 + 4 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 5 | 0] != HEAPU8[$5_1 + 5 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 6 | 0] != HEAPU8[$5_1 + 6 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 7 | 0] != HEAPU8[$5_1 + 7 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 8 | 0] != HEAPU8[$5_1 + 8 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 9 | 0] != HEAPU8[$5_1 + 9 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 10 | 0] != HEAPU8[$5_1 + 10 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 11 | 0] != HEAPU8[$5_1 + 11 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 12 | 0] != HEAPU8[$5_1 + 12 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 13 | 0] != HEAPU8[$5_1 + 13 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 14 | 0] != HEAPU8[$5_1 + 14 | 0]) {
break block5
}
if (HEAPU8[$3_1 + 15 | 0] != HEAPU8[$5_1 + 15 | 0]) {
break block5
}
$4_1 = __wasm_rotl_i32($6_1) & $4_1;
$9_1 = $9_1 + 1 | 0;
if (($9_1 | 0) != 10) {
continue label2
}
break block6;
}
$2_1 = $2_1 - 1 & $2_1;
if ($2_1) {
continue
}
break;
};
break;
};
}
$17_1 = $17_1 + 1 & $20_1;
$2_1 = ($17_1 << 3) + $19_1 | 0;
$7_1 = HEAP32[$2_1 + 4 >> 2];
if ($7_1) {
continue
}
break;
};
}
$2(HEAP32[$0 >> 2] + Math_imul(HEAP32[$0 + 24 >> 2], 276) | 0, $1_1, 252);
$1_1 = $0;
$0 = HEAP32[$0 + 24 >> 2] + 1 | 0;
HEAP32[$1_1 + 24 >> 2] = $0;
HEAP32[$2_1 + 4 >> 2] = $0;
HEAP32[$2_1 >> 2] = $8;
$7_1 = 0;
}
return $7_1;
}

function $73($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0;
$10_1 = global$0 - 1360 | 0;
global$0 = $10_1;
HEAP32[$0 >> 2] = $1_1;
$11_1 = $7($0 + 8 | 0, 232);
if (($3_1 | 0) > 0) {
$4_1 = ($2_1 + $3_1 | 0) + 5 | 0;
$5_1 = $2_1 + 5 | 0;
while (1) {
$6_1 = $11_1 + HEAPU8[$5_1 | 0] | 0;
HEAP8[$6_1 | 0] = HEAPU8[$6_1 | 0] + 1;
$6_1 = HEAPU8[$5_1 | 0];
$9_1 = $6_1 & 31;
if (($6_1 & 63) >>> 0 >= 32) {
$6_1 = 1 << $9_1;
$9_1 = 0;
} else {
$7_1 = 1 << $9_1;
$6_1 = $7_1 - 1 & 1 >>> 32 - $9_1;
$9_1 = $7_1;
}
$6_1 = HEAP32[$0 + 236 >> 2] | $6_1;
HEAP32[$0 + 232 >> 2] = HEAP32[$0 + 232 >> 2] | $9_1;
HEAP32[$0 + 236 >> 2] = $6_1;
$5_1 = $5_1 + 1 | 0;
if ($4_1 >>> 0 > $5_1 >>> 0) {
continue
}
break;
};
}
$14_1 = $0 + 176 | 0;
$12_1 = $0 - -64 | 0;
$4_1 = 4;
$9_1 = 0;
while (1) {
$13_1 = HEAP32[$0 + 236 >> 2];
$5_1 = $4_1 & 31;
$16_1 = HEAP32[$0 + 232 >> 2];
if (($4_1 & 63) >>> 0 >= 32) {
$6_1 = 16 << $5_1;
$7_1 = 0;
} else {
$6_1 = (1 << $5_1) - 1 & 16 >>> 32 - $5_1;
$7_1 = 16 << $5_1;
}
$15_1 = $7_1;
$8 = $4_1 & 60;
$5_1 = $8 & 31;
if (($8 & 63) >>> 0 >= 32) {
$7_1 = 240 << $5_1;
$8 = 0;
} else {
$7_1 = (1 << $5_1) - 1 & 240 >>> 32 - $5_1;
$8 = 240 << $5_1;
}
$5_1 = HEAPU8[$2_1 + 4 | 0];
$8 = $16_1 & ($5_1 ? $15_1 : $8);
$6_1 = ($5_1 ? $6_1 : $7_1) & $13_1;
if ($8 | $6_1) {
$13_1 = $4_1 + $14_1 | 0;
$5_1 = HEAPU8[$13_1 | 0];
while (1) {
$5_1 = HEAPU8[__wasm_ctz_i64($8, $6_1) + $11_1 | 0] + $5_1 | 0;
$7_1 = $6_1 - 1 | 0;
$15_1 = $8 - 1 | 0;
$7_1 = ($15_1 | 0) != -1 ? $7_1 + 1 | 0 : $7_1;
$8 = $8 & $15_1;
$6_1 = $6_1 & $7_1;
if ($8 | $6_1) {
continue
}
break;
};
HEAP8[$13_1 | 0] = $5_1;
}
$6_1 = $12_1 + ($4_1 << 1) | 0;
$5_1 = $4_1 - 4 | 0;
$8 = $12_1 + ($5_1 << 1) | 0;
$5_1 = $5_1 + $11_1 | 0;
$7_1 = HEAPU8[$8 | 0] + (HEAPU8[$5_1 | 0] >>> 1 | 0) | 0;
HEAP8[$6_1 | 0] = $7_1 >>> 0 >= 9 ? 9 : $7_1;
$7_1 = $6_1 + 1 | 0;
$6_1 = HEAPU8[$8 + 1 | 0] + HEAPU8[$5_1 | 0] | 0;
HEAP8[$7_1 | 0] = $6_1 >>> 0 >= 9 ? 9 : $6_1;
$6_1 = $9_1;
$4_1 = $4_1 + 1 | 0;
$6_1 = $4_1 ? $6_1 : $6_1 + 1 | 0;
$9_1 = $6_1;
if (($4_1 | 0) != 56 | $6_1) {
continue
}
break;
};
$2_1 = $10_1 + 1348 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[$2_1 + 4 >> 2] = 0;
HEAP32[$10_1 + 1340 >> 2] = 0;
HEAP32[$10_1 + 1344 >> 2] = 0;
HEAP32[$10_1 + 1356 >> 2] = 1;
HEAP16[$10_1 + 1072 >> 1] = (($3_1 | 0) / 4 | 0) + 2034;
$39_1 = $10_1 + 1340 | 0;
$12_1 = 0;
$8 = 4;
while (1) {
$2_1 = HEAPU8[$8 + $11_1 | 0];
if ($2_1) {
$9_1 = Math_imul($12_1 & 3, 266);
$4_1 = $8 >>> 1 & 2147483646;
$7_1 = $2_1 & 3;
$14_1 = (($8 & 3) << 2) + $39_1 | 0;
$3_1 = HEAP32[$14_1 >> 2];
$6_1 = 0;
if ($2_1 >>> 0 >= 4) {
$13_1 = $2_1 & 252;
$5_1 = $10_1 + 8 + ($9_1 + ($3_1 << 1)) | 0;
while (1) {
$2_1 = $4_1 + $6_1 | 0;
HEAP16[$5_1 + 6 >> 1] = $2_1 + 1882;
HEAP16[$5_1 + 4 >> 1] = $2_1 + 1881;
HEAP16[$5_1 + 2 >> 1] = $2_1 + 1880;
HEAP16[$5_1 >> 1] = $2_1 + 1879;
$5_1 = $5_1 + 8 | 0;
$6_1 = $6_1 + 4 | 0;
if (($13_1 | 0) != ($6_1 | 0)) {
continue
}
break;
};
$3_1 = $3_1 + $6_1 | 0;
}
if ($7_1) {
$2_1 = $3_1 + $7_1 | 0;
$5_1 = ($4_1 + $6_1 | 0) + 1879 | 0;
$4_1 = $10_1 + 8 + ($9_1 + ($3_1 << 1)) | 0;
while (1) {
HEAP16[$4_1 >> 1] = $5_1;
$5_1 = $5_1 + 1 | 0;
$4_1 = $4_1 + 2 | 0;
$7_1 = $7_1 - 1 | 0;
if ($7_1) {
continue
}
break;
};
} else {
$2_1 = $3_1
}
HEAP32[$14_1 >> 2] = $2_1;
}
$12_1 = $12_1 + 1 | 0;
$8 = $8 + 1 | 0;
if (($8 | 0) != 56) {
continue
}
break;
};
$11_1 = 0;
$40_1 = $7($0 + 240 | 0, 320);
$3_1 = $1_1 + 133816 | 0;
$6_1 = HEAPU16[$3_1 + 4 >> 1] | HEAPU16[$3_1 + 6 >> 1] << 16;
$2_1 = $0 + 552 | 0;
$3_1 = HEAPU16[$3_1 >> 1] | HEAPU16[$3_1 + 2 >> 1] << 16;
HEAP16[$2_1 >> 1] = $3_1;
HEAP16[$2_1 + 2 >> 1] = $3_1 >>> 16;
HEAP16[$2_1 + 4 >> 1] = $6_1;
HEAP16[$2_1 + 6 >> 1] = $6_1 >>> 16;
$3_1 = $1_1 + 133808 | 0;
$6_1 = HEAPU16[$3_1 + 4 >> 1] | HEAPU16[$3_1 + 6 >> 1] << 16;
$2_1 = $0 + 544 | 0;
$3_1 = HEAPU16[$3_1 >> 1] | HEAPU16[$3_1 + 2 >> 1] << 16;
HEAP16[$2_1 >> 1] = $3_1;
HEAP16[$2_1 + 2 >> 1] = $3_1 >>> 16;
HEAP16[$2_1 + 4 >> 1] = $6_1;
HEAP16[$2_1 + 6 >> 1] = $6_1 >>> 16;
$3_1 = $1_1 + 133800 | 0;
$6_1 = HEAPU16[$3_1 + 4 >> 1] | HEAPU16[$3_1 + 6 >> 1] << 16;
$2_1 = $0 + 536 | 0;
$3_1 = HEAPU16[$3_1 >> 1] | HEAPU16[$3_1 + 2 >> 1] << 16;
HEAP16[$2_1 >> 1] = $3_1;
HEAP16[$2_1 + 2 >> 1] = $3_1 >>> 16;
HEAP16[$2_1 + 4 >> 1] = $6_1;
HEAP16[$2_1 + 6 >> 1] = $6_1 >>> 16;
$3_1 = $1_1 + 133792 | 0;
$6_1 = HEAPU16[$3_1 + 4 >> 1] | HEAPU16[$3_1 + 6 >> 1] << 16;
$2_1 = $0 + 528 | 0;
$3_1 = HEAPU16[$3_1 >> 1] | HEAPU16[$3_1 + 2 >> 1] << 16;
HEAP16[$2_1 >> 1] = $3_1;
HEAP16[$2_1 + 2 >> 1] = $3_1 >>> 16;
HEAP16[$2_1 + 4 >> 1] = $6_1;
HEAP16[$2_1 + 6 >> 1] = $6_1 >>> 16;
$3_1 = $1_1 + 133784 | 0;
$6_1 = HEAPU16[$3_1 + 4 >> 1] | HEAPU16[$3_1 + 6 >> 1] << 16;
$2_1 = $0 + 520 | 0;
$3_1 = HEAPU16[$3_1 >> 1] | HEAPU16[$3_1 + 2 >> 1] << 16;
HEAP16[$2_1 >> 1] = $3_1;
HEAP16[$2_1 + 2 >> 1] = $3_1 >>> 16;
HEAP16[$2_1 + 4 >> 1] = $6_1;
HEAP16[$2_1 + 6 >> 1] = $6_1 >>> 16;
$3_1 = $1_1 + 133776 | 0;
$6_1 = HEAPU16[$3_1 + 4 >> 1] | HEAPU16[$3_1 + 6 >> 1] << 16;
$2_1 = $0 + 512 | 0;
$3_1 = HEAPU16[$3_1 >> 1] | HEAPU16[$3_1 + 2 >> 1] << 16;
HEAP16[$2_1 >> 1] = $3_1;
HEAP16[$2_1 + 2 >> 1] = $3_1 >>> 16;
HEAP16[$2_1 + 4 >> 1] = $6_1;
HEAP16[$2_1 + 6 >> 1] = $6_1 >>> 16;
$3_1 = $1_1 + 133768 | 0;
$6_1 = HEAPU16[$3_1 + 4 >> 1] | HEAPU16[$3_1 + 6 >> 1] << 16;
$2_1 = $0 + 504 | 0;
$3_1 = HEAPU16[$3_1 >> 1] | HEAPU16[$3_1 + 2 >> 1] << 16;
HEAP16[$2_1 >> 1] = $3_1;
HEAP16[$2_1 + 2 >> 1] = $3_1 >>> 16;
HEAP16[$2_1 + 4 >> 1] = $6_1;
HEAP16[$2_1 + 6 >> 1] = $6_1 >>> 16;
$2_1 = HEAPU16[$1_1 + 133764 >> 1] | HEAPU16[$1_1 + 133766 >> 1] << 16;
$3_1 = HEAPU16[$1_1 + 133760 >> 1] | HEAPU16[$1_1 + 133762 >> 1] << 16;
HEAP16[$0 + 496 >> 1] = $3_1;
HEAP16[$0 + 498 >> 1] = $3_1 >>> 16;
HEAP16[$0 + 500 >> 1] = $2_1;
HEAP16[$0 + 502 >> 1] = $2_1 >>> 16;
$9_1 = $10_1 + 8 | 2;
while (1) {
$6_1 = ($10_1 + 8 | 0) + Math_imul($11_1, 266) | 0;
HEAP16[$6_1 + (HEAP32[($11_1 << 2) + $39_1 >> 2] << 1) >> 1] = 2090;
$4_1 = ($11_1 << 6) + $40_1 | 0;
$7_1 = HEAPU16[$4_1 + 62 >> 1];
$14_1 = HEAPU16[$4_1 + 60 >> 1];
$13_1 = HEAPU16[$4_1 + 58 >> 1];
$2_1 = HEAPU16[$4_1 + 56 >> 1];
$8 = HEAPU16[$4_1 + 54 >> 1];
$3_1 = HEAPU16[$4_1 + 52 >> 1];
$0 = HEAPU16[$4_1 + 50 >> 1];
$12_1 = HEAPU16[$4_1 + 48 >> 1];
$15_1 = HEAPU16[$4_1 + 46 >> 1];
$16_1 = HEAPU16[$4_1 + 44 >> 1];
$17_1 = HEAPU16[$4_1 + 42 >> 1];
$18_1 = HEAPU16[$4_1 + 40 >> 1];
$19_1 = HEAPU16[$4_1 + 38 >> 1];
$20_1 = HEAPU16[$4_1 + 36 >> 1];
$21_1 = HEAPU16[$4_1 + 34 >> 1];
$22_1 = HEAPU16[$4_1 + 32 >> 1];
$23_1 = HEAPU16[$4_1 + 30 >> 1];
$24_1 = HEAPU16[$4_1 + 28 >> 1];
$25_1 = HEAPU16[$4_1 + 26 >> 1];
$26_1 = HEAPU16[$4_1 + 24 >> 1];
$27_1 = HEAPU16[$4_1 + 22 >> 1];
$28_1 = HEAPU16[$4_1 + 20 >> 1];
$29_1 = HEAPU16[$4_1 + 18 >> 1];
$30_1 = HEAPU16[$4_1 + 16 >> 1];
$31_1 = HEAPU16[$4_1 + 14 >> 1];
$32_1 = HEAPU16[$4_1 + 12 >> 1];
$33_1 = HEAPU16[$4_1 + 10 >> 1];
$34_1 = HEAPU16[$4_1 + 8 >> 1];
$35_1 = HEAPU16[$4_1 + 6 >> 1];
$36_1 = HEAPU16[$4_1 + 4 >> 1];
$37_1 = HEAPU16[$4_1 + 2 >> 1];
$38_1 = HEAPU16[$4_1 >> 1];
$5_1 = HEAPU16[$6_1 >> 1];
if (($5_1 | 0) != 2090) {
$6_1 = $9_1;
while (1) {
$5_1 = (($5_1 & 65535) << 6) + $1_1 | 0;
$7_1 = HEAPU16[$5_1 + 62 >> 1] + $7_1 | 0;
$14_1 = HEAPU16[$5_1 + 60 >> 1] + $14_1 | 0;
$13_1 = HEAPU16[$5_1 + 58 >> 1] + $13_1 | 0;
$2_1 = HEAPU16[$5_1 + 56 >> 1] + $2_1 | 0;
$8 = HEAPU16[$5_1 + 54 >> 1] + $8 | 0;
$3_1 = HEAPU16[$5_1 + 52 >> 1] + $3_1 | 0;
$0 = HEAPU16[$5_1 + 50 >> 1] + $0 | 0;
$12_1 = HEAPU16[$5_1 + 48 >> 1] + $12_1 | 0;
$15_1 = HEAPU16[$5_1 + 46 >> 1] + $15_1 | 0;
$16_1 = HEAPU16[$5_1 + 44 >> 1] + $16_1 | 0;
$17_1 = HEAPU16[$5_1 + 42 >> 1] + $17_1 | 0;
$18_1 = HEAPU16[$5_1 + 40 >> 1] + $18_1 | 0;
$19_1 = HEAPU16[$5_1 + 38 >> 1] + $19_1 | 0;
$20_1 = HEAPU16[$5_1 + 36 >> 1] + $20_1 | 0;
$21_1 = HEAPU16[$5_1 + 34 >> 1] + $21_1 | 0;
$22_1 = HEAPU16[$5_1 + 32 >> 1] + $22_1 | 0;
$23_1 = HEAPU16[$5_1 + 30 >> 1] + $23_1 | 0;
$24_1 = HEAPU16[$5_1 + 28 >> 1] + $24_1 | 0;
$25_1 = HEAPU16[$5_1 + 26 >> 1] + $25_1 | 0;
$26_1 = HEAPU16[$5_1 + 24 >> 1] + $26_1 | 0;
$27_1 = HEAPU16[$5_1 + 22 >> 1] + $27_1 | 0;
$28_1 = HEAPU16[$5_1 + 20 >> 1] + $28_1 | 0;
$29_1 = HEAPU16[$5_1 + 18 >> 1] + $29_1 | 0;
$30_1 = HEAPU16[$5_1 + 16 >> 1] + $30_1 | 0;
$31_1 = HEAPU16[$5_1 + 14 >> 1] + $31_1 | 0;
$32_1 = HEAPU16[$5_1 + 12 >> 1] + $32_1 | 0;
$33_1 = HEAPU16[$5_1 + 10 >> 1] + $33_1 | 0;
$34_1 = HEAPU16[$5_1 + 8 >> 1] + $34_1 | 0;
$35_1 = HEAPU16[$5_1 + 6 >> 1] + $35_1 | 0;
$36_1 = HEAPU16[$5_1 + 4 >> 1] + $36_1 | 0;
$37_1 = HEAPU16[$5_1 + 2 >> 1] + $37_1 | 0;
$38_1 = HEAPU16[$5_1 >> 1] + $38_1 | 0;
$5_1 = HEAPU16[$6_1 >> 1];
$6_1 = $6_1 + 2 | 0;
if (($5_1 | 0) != 2090) {
continue
}
break;
};
}
HEAP16[$4_1 + 62 >> 1] = $7_1;
HEAP16[$4_1 + 60 >> 1] = $14_1;
HEAP16[$4_1 + 58 >> 1] = $13_1;
HEAP16[$4_1 + 56 >> 1] = $2_1;
HEAP16[$4_1 + 54 >> 1] = $8;
HEAP16[$4_1 + 52 >> 1] = $3_1;
HEAP16[$4_1 + 50 >> 1] = $0;
HEAP16[$4_1 + 48 >> 1] = $12_1;
HEAP16[$4_1 + 46 >> 1] = $15_1;
HEAP16[$4_1 + 44 >> 1] = $16_1;
HEAP16[$4_1 + 42 >> 1] = $17_1;
HEAP16[$4_1 + 40 >> 1] = $18_1;
HEAP16[$4_1 + 38 >> 1] = $19_1;
HEAP16[$4_1 + 36 >> 1] = $20_1;
HEAP16[$4_1 + 34 >> 1] = $21_1;
HEAP16[$4_1 + 32 >> 1] = $22_1;
HEAP16[$4_1 + 30 >> 1] = $23_1;
HEAP16[$4_1 + 28 >> 1] = $24_1;
HEAP16[$4_1 + 26 >> 1] = $25_1;
HEAP16[$4_1 + 24 >> 1] = $26_1;
HEAP16[$4_1 + 22 >> 1] = $27_1;
HEAP16[$4_1 + 20 >> 1] = $28_1;
HEAP16[$4_1 + 18 >> 1] = $29_1;
HEAP16[$4_1 + 16 >> 1] = $30_1;
HEAP16[$4_1 + 14 >> 1] = $31_1;
HEAP16[$4_1 + 12 >> 1] = $32_1;
HEAP16[$4_1 + 10 >> 1] = $33_1;
HEAP16[$4_1 + 8 >> 1] = $34_1;
HEAP16[$4_1 + 6 >> 1] = $35_1;
HEAP16[$4_1 + 4 >> 1] = $36_1;
HEAP16[$4_1 + 2 >> 1] = $37_1;
HEAP16[$4_1 >> 1] = $38_1;
$9_1 = $9_1 + 266 | 0;
$11_1 = $11_1 + 1 | 0;
if (($11_1 | 0) != 5) {
continue
}
break;
};
global$0 = $10_1 + 1360 | 0;
}

function $74($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
$6_1 = $2($0, $2_1, 252);
$7_1 = $7($6_1 + 252 | 0, 68);
$5_1 = HEAPU8[$2_1 + 232 | 0];
block : {
if ($5_1 >>> 0 > 12) {
break block
}
$4_1 = 1 - $5_1 & 3;
block2 : {
if (!$4_1) {
$0 = $5_1;
break block2;
}
$0 = $4_1 + $5_1 | 0;
$3_1 = (($5_1 << 2) + $6_1 | 0) + 256 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
}
if (($5_1 - 10 & 255) >>> 0 < 3) {
break block
}
$4_1 = $0 - 13 | 0;
$3_1 = (($0 << 2) + $6_1 | 0) + 268 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$0 = $3_1 - 12 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 8 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 4 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$3_1 = $3_1 + 16 | 0;
$4_1 = $4_1 + 4 | 0;
if ($4_1) {
continue
}
break;
};
}
$5_1 = HEAPU8[$2_1 + 233 | 0];
block3 : {
if ($5_1 >>> 0 > 12) {
break block3
}
$4_1 = 1 - $5_1 & 3;
block5 : {
if (!$4_1) {
$0 = $5_1;
break block5;
}
$0 = $4_1 + $5_1 | 0;
$3_1 = (($5_1 << 2) + $6_1 | 0) + 256 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
}
if (($5_1 - 10 & 255) >>> 0 < 3) {
break block3
}
$4_1 = $0 - 13 | 0;
$3_1 = (($0 << 2) + $6_1 | 0) + 268 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$0 = $3_1 - 12 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 8 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 4 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$3_1 = $3_1 + 16 | 0;
$4_1 = $4_1 + 4 | 0;
if ($4_1) {
continue
}
break;
};
}
$5_1 = HEAPU8[$2_1 + 234 | 0];
block6 : {
if ($5_1 >>> 0 > 12) {
break block6
}
$4_1 = 1 - $5_1 & 3;
block8 : {
if (!$4_1) {
$0 = $5_1;
break block8;
}
$0 = $4_1 + $5_1 | 0;
$3_1 = (($5_1 << 2) + $6_1 | 0) + 257 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
}
if (($5_1 - 10 & 255) >>> 0 < 3) {
break block6
}
$4_1 = $0 - 13 | 0;
$3_1 = (($0 << 2) + $6_1 | 0) + 269 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$0 = $3_1 - 12 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 8 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 4 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$3_1 = $3_1 + 16 | 0;
$4_1 = $4_1 + 4 | 0;
if ($4_1) {
continue
}
break;
};
}
$5_1 = HEAPU8[$2_1 + 235 | 0];
block9 : {
if ($5_1 >>> 0 > 12) {
break block9
}
$4_1 = 1 - $5_1 & 3;
block11 : {
if (!$4_1) {
$0 = $5_1;
break block11;
}
$0 = $4_1 + $5_1 | 0;
$3_1 = (($5_1 << 2) + $6_1 | 0) + 257 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
}
if (($5_1 - 10 & 255) >>> 0 < 3) {
break block9
}
$4_1 = $0 - 13 | 0;
$3_1 = (($0 << 2) + $6_1 | 0) + 269 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$0 = $3_1 - 12 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 8 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 4 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$3_1 = $3_1 + 16 | 0;
$4_1 = $4_1 + 4 | 0;
if ($4_1) {
continue
}
break;
};
}
$5_1 = HEAPU8[$2_1 + 236 | 0];
block12 : {
if ($5_1 >>> 0 > 12) {
break block12
}
$4_1 = 1 - $5_1 & 3;
block14 : {
if (!$4_1) {
$0 = $5_1;
break block14;
}
$0 = $4_1 + $5_1 | 0;
$3_1 = (($5_1 << 2) + $6_1 | 0) + 258 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
}
if (($5_1 - 10 & 255) >>> 0 < 3) {
break block12
}
$4_1 = $0 - 13 | 0;
$3_1 = (($0 << 2) + $6_1 | 0) + 270 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$0 = $3_1 - 12 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 8 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 4 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$3_1 = $3_1 + 16 | 0;
$4_1 = $4_1 + 4 | 0;
if ($4_1) {
continue
}
break;
};
}
$5_1 = HEAPU8[$2_1 + 237 | 0];
block15 : {
if ($5_1 >>> 0 > 12) {
break block15
}
$4_1 = 1 - $5_1 & 3;
block17 : {
if (!$4_1) {
$0 = $5_1;
break block17;
}
$0 = $4_1 + $5_1 | 0;
$3_1 = (($5_1 << 2) + $6_1 | 0) + 258 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
}
if (($5_1 - 10 & 255) >>> 0 < 3) {
break block15
}
$4_1 = $0 - 13 | 0;
$3_1 = (($0 << 2) + $6_1 | 0) + 270 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$0 = $3_1 - 12 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 8 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 4 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$3_1 = $3_1 + 16 | 0;
$4_1 = $4_1 + 4 | 0;
if ($4_1) {
continue
}
break;
};
}
$5_1 = HEAPU8[$2_1 + 238 | 0];
block18 : {
if ($5_1 >>> 0 > 12) {
break block18
}
$4_1 = 1 - $5_1 & 3;
block20 : {
if (!$4_1) {
$0 = $5_1;
break block20;
}
$0 = $4_1 + $5_1 | 0;
$3_1 = (($5_1 << 2) + $6_1 | 0) + 259 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
}
if (($5_1 - 10 & 255) >>> 0 < 3) {
break block18
}
$4_1 = $0 - 13 | 0;
$3_1 = (($0 << 2) + $6_1 | 0) + 271 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$0 = $3_1 - 12 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 8 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 4 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$3_1 = $3_1 + 16 | 0;
$4_1 = $4_1 + 4 | 0;
if ($4_1) {
continue
}
break;
};
}
$5_1 = HEAPU8[$2_1 + 239 | 0];
block21 : {
if ($5_1 >>> 0 > 12) {
break block21
}
$4_1 = 1 - $5_1 & 3;
block23 : {
if (!$4_1) {
$0 = $5_1;
break block23;
}
$0 = $4_1 + $5_1 | 0;
$3_1 = (($5_1 << 2) + $6_1 | 0) + 259 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break;
};
}
if (($5_1 - 10 & 255) >>> 0 < 3) {
break block21
}
$4_1 = $0 - 13 | 0;
$3_1 = (($0 << 2) + $6_1 | 0) + 271 | 0;
while (1) {
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] + 1;
$0 = $3_1 - 12 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 8 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$0 = $3_1 - 4 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
$3_1 = $3_1 + 16 | 0;
$4_1 = $4_1 + 4 | 0;
if ($4_1) {
continue
}
break;
};
}
$10_1 = $2_1 + 240 | 0;
$0 = $2_1;
while (1) {
$3_1 = HEAPU8[$8 + $10_1 | 0];
block24 : {
if (!$3_1) {
break block24
}
$5_1 = $3_1 & 3;
$4_1 = 0;
if ($3_1 >>> 0 >= 4) {
$11_1 = $3_1 & 252;
while (1) {
$3_1 = $0 + $4_1 | 0;
$9_1 = $7_1 + HEAPU8[$3_1 | 0] | 0;
HEAP8[$9_1 | 0] = HEAPU8[$9_1 | 0] - 1;
$9_1 = $7_1 + HEAPU8[$3_1 + 1 | 0] | 0;
HEAP8[$9_1 | 0] = HEAPU8[$9_1 | 0] - 1;
$9_1 = $7_1 + HEAPU8[$3_1 + 2 | 0] | 0;
HEAP8[$9_1 | 0] = HEAPU8[$9_1 | 0] - 1;
$3_1 = $7_1 + HEAPU8[$3_1 + 3 | 0] | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] - 1;
$4_1 = $4_1 + 4 | 0;
if (($11_1 | 0) != ($4_1 | 0)) {
continue
}
break;
};
}
if (!$5_1) {
break block24
}
$3_1 = $0 + $4_1 | 0;
while (1) {
$4_1 = $7_1 + HEAPU8[$3_1 | 0] | 0;
HEAP8[$4_1 | 0] = HEAPU8[$4_1 | 0] - 1;
$3_1 = $3_1 + 1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
$0 = $0 + 16 | 0;
$8 = $8 + 1 | 0;
if (($8 | 0) != 10) {
continue
}
break;
};
$0 = HEAPU8[$2_1 + 250 | 0];
block26 : {
if (!$0) {
break block26
}
$5_1 = $0 & 3;
$4_1 = 0;
if ($0 >>> 0 >= 4) {
$3_1 = $0 & 252;
while (1) {
$0 = $2_1 + $4_1 | 0;
$8 = $7_1 + HEAPU8[$0 + 160 | 0] | 0;
HEAP8[$8 | 0] = HEAPU8[$8 | 0] - 1;
$8 = $7_1 + HEAPU8[$0 + 161 | 0] | 0;
HEAP8[$8 | 0] = HEAPU8[$8 | 0] - 1;
$8 = $7_1 + HEAPU8[$0 + 162 | 0] | 0;
HEAP8[$8 | 0] = HEAPU8[$8 | 0] - 1;
$0 = $7_1 + HEAPU8[$0 + 163 | 0] | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] - 1;
$4_1 = $4_1 + 4 | 0;
if (($3_1 | 0) != ($4_1 | 0)) {
continue
}
break;
};
}
if (!$5_1) {
break block26
}
$3_1 = ($2_1 + $4_1 | 0) + 160 | 0;
while (1) {
$0 = $7_1 + HEAPU8[$3_1 | 0] | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] - 1;
$3_1 = $3_1 + 1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
$0 = HEAPU8[$2_1 + 251 | 0];
block28 : {
if (!$0) {
break block28
}
$5_1 = $0 & 3;
$4_1 = 0;
if ($0 >>> 0 >= 4) {
$2_1 = $0 & 252;
while (1) {
$0 = $1_1 + $4_1 | 0;
$3_1 = $7_1 + HEAPU8[$0 + 5 | 0] | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] - 1;
$3_1 = $7_1 + HEAPU8[$0 + 6 | 0] | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] - 1;
$3_1 = $7_1 + HEAPU8[$0 + 7 | 0] | 0;
HEAP8[$3_1 | 0] = HEAPU8[$3_1 | 0] - 1;
$0 = $7_1 + HEAPU8[$0 + 8 | 0] | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] - 1;
$4_1 = $4_1 + 4 | 0;
if (($2_1 | 0) != ($4_1 | 0)) {
continue
}
break;
};
}
if (!$5_1) {
break block28
}
$3_1 = ($1_1 + $4_1 | 0) + 5 | 0;
while (1) {
$0 = $7_1 + HEAPU8[$3_1 | 0] | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] - 1;
$3_1 = $3_1 + 1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue
}
break;
};
}
$75($1_1, $6_1);
}

function $75($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
$2_1 = global$0 - 240 | 0;
global$0 = $2_1;
$10_1 = $7($2_1, 240);
$3_1 = HEAP32[$0 >> 2];
if (($3_1 | 0) > 0) {
$7_1 = $1_1 + 160 | 0;
$9_1 = -1;
while (1) {
block6 : {
block2 : {
block3 : {
if (($6_1 | 0) == 10) {
$2_1 = HEAPU8[$1_1 + 250 | 0];
if (!$2_1) {
break block2
}
$2_1 = ($2_1 + $7_1 | 0) - 1 | 0;
break block3;
}
$2_1 = HEAPU8[($1_1 + $6_1 | 0) + 240 | 0];
if (!$2_1) {
break block2
}
$2_1 = ($2_1 + $9_1 | 0) + $1_1 | 0;
}
$2_1 = HEAPU8[$2_1 | 0];
if (!$2_1) {
break block2
}
block5 : {
if (HEAPU8[$0 + 4 | 0] == 1) {
$5_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$8 = 16 << $5_1;
$4_1 = 0;
} else {
$8 = (1 << $5_1) - 1 & 16 >>> 32 - $5_1;
$4_1 = 16 << $5_1;
}
$2_1 = $8;
break block5;
}
$2_1 = ($2_1 >>> 2 | 0) + 1 << 2;
$4_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$5_1 = 15 << $4_1;
$4_1 = 0;
} else {
$5_1 = (1 << $4_1) - 1 & 15 >>> 32 - $4_1;
$4_1 = 15 << $4_1;
}
$2_1 = $5_1;
}
$2_1 = ((__wasm_ctz_i64($4_1, $2_1) + 252 & 255) << 2) + $10_1 | 0;
HEAP32[$2_1 >> 2] = HEAP32[$2_1 >> 2] + 1;
break block6;
}
$11_1 = $11_1 + 1 | 0;
}
$9_1 = $9_1 + 16 | 0;
$6_1 = $6_1 + 1 | 0;
if (($3_1 | 0) != ($6_1 | 0)) {
continue
}
break;
};
}
$6_1 = $1_1 + 256 | 0;
$4_1 = 4;
$2_1 = 0;
$7_1 = HEAP8[$0 + 4 | 0] & 1;
while (1) {
$0 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$5_1 = 16 << $0;
$9_1 = 0;
} else {
$5_1 = (1 << $0) - 1 & 16 >>> 32 - $0;
$9_1 = 16 << $0;
}
$0 = $4_1 & 60;
$3_1 = $0 & 31;
if (($0 & 63) >>> 0 >= 32) {
$8 = 240 << $3_1;
$0 = 0;
} else {
$8 = (1 << $3_1) - 1 & 240 >>> 32 - $3_1;
$0 = 240 << $3_1;
}
$0 = ((__wasm_ctz_i64($7_1 ? $9_1 : $0, $7_1 ? $5_1 : $8) + 252 & 255) << 2) + $10_1 | 0;
$5_1 = HEAPU8[$6_1 | 0];
HEAP32[$0 >> 2] = $5_1 + HEAP32[$0 >> 2];
$0 = $0 + 16 | 0;
HEAP32[$0 >> 2] = HEAP32[$0 >> 2] - $5_1;
$6_1 = $6_1 + 1 | 0;
$0 = $2_1;
$4_1 = $4_1 + 1 | 0;
$0 = $4_1 ? $0 : $0 + 1 | 0;
$2_1 = $0;
if (($4_1 | 0) != 56 | $0) {
continue
}
break;
};
$3_1 = 0;
$0 = 0;
HEAP32[$1_1 + 312 >> 2] = 0;
HEAP32[$1_1 + 316 >> 2] = 0;
$6_1 = $10_1;
$4_1 = 0;
$2_1 = 0;
while (1) {
$8 = HEAP32[$6_1 >> 2];
if (($8 | 0) > 0) {
$5_1 = $0;
$7_1 = $4_1 & 31;
$9_1 = $3_1;
if (($4_1 & 63) >>> 0 >= 32) {
$0 = 1 << $7_1;
$3_1 = 0;
} else {
$3_1 = 1 << $7_1;
$0 = $3_1 - 1 & 1 >>> 32 - $7_1;
}
$3_1 = $9_1 | $3_1;
HEAP32[$1_1 + 312 >> 2] = $3_1;
$0 = $0 | $5_1;
HEAP32[$1_1 + 316 >> 2] = $0;
}
$5_1 = ($8 & $8 >> 31) + $11_1 | 0;
$7_1 = HEAP32[$6_1 + 4 >> 2];
if (($7_1 | 0) > 0) {
$9_1 = $3_1;
$3_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$8 = 2 << $3_1;
$3_1 = 0;
} else {
$8 = (1 << $3_1) - 1 & 2 >>> 32 - $3_1;
$3_1 = 2 << $3_1;
}
$3_1 = $9_1 | $3_1;
HEAP32[$1_1 + 312 >> 2] = $3_1;
$0 = $0 | $8;
HEAP32[$1_1 + 316 >> 2] = $0;
}
$6_1 = $6_1 + 8 | 0;
$11_1 = $5_1 + ($7_1 & $7_1 >> 31) | 0;
$4_1 = $4_1 + 2 | 0;
$5_1 = $4_1 >>> 0 < 2 ? $2_1 + 1 | 0 : $2_1;
$2_1 = $5_1;
if (($4_1 | 0) != 60 | $2_1) {
continue
}
break;
};
if (($11_1 | 0) > 0) {
HEAP32[$1_1 + 312 >> 2] = -1;
HEAP32[$1_1 + 316 >> 2] = -1;
}
global$0 = $10_1 + 240 | 0;
}

function $76($0, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0.0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0;
block : {
if (HEAP32[$0 + 52 >> 2] != 2) {
break block
}
$25_1 = $1_1 - 2 | 0;
$26_1 = $1_1 + 232 | 0;
$21_1 = $1_1 + 252 | 0;
$22_1 = $1_1 + 160 | 0;
$23_1 = HEAP32[$0 >> 2];
while (1) {
$75($23_1, $1_1);
$14_1 = HEAPU8[$1_1 + 239 | 0];
$2_1 = ($14_1 << 2) + 4 & 252 | 3;
$5_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $5_1;
$6_1 = 0;
} else {
$6_1 = 1 << $5_1;
$2_1 = $6_1 - 1 & 1 >>> 32 - $5_1;
}
$8 = $6_1;
$5_1 = $2_1;
$15_1 = HEAPU8[$1_1 + 237 | 0];
$2_1 = ($15_1 << 2) + 4 & 252 | 2;
$3_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $3_1;
$6_1 = 0;
} else {
$6_1 = 1 << $3_1;
$2_1 = $6_1 - 1 & 1 >>> 32 - $3_1;
}
$10_1 = $6_1;
$3_1 = $2_1;
$16_1 = HEAPU8[$1_1 + 235 | 0];
$2_1 = ($16_1 << 2) + 4 & 252 | 1;
$6_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $6_1;
$6_1 = 0;
} else {
$9_1 = 1 << $6_1;
$2_1 = $9_1 - 1 & 1 >>> 32 - $6_1;
$6_1 = $9_1;
}
$13_1 = $6_1;
$6_1 = $2_1;
$7_1 = $8;
$17_1 = HEAPU8[$1_1 + 233 | 0];
$2_1 = ($17_1 << 2) + 4 & 252;
$8 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $8;
$9_1 = 0;
} else {
$9_1 = 1 << $8;
$2_1 = $9_1 - 1 & 1 >>> 32 - $8;
}
$11_1 = $7_1 | ($9_1 | $13_1 | $10_1);
$2_1 = $2_1 | $6_1 | $3_1 | $5_1;
$10_1 = $2_1;
$18_1 = HEAPU8[$23_1 + 4 | 0];
block1 : {
if ($18_1) {
break block1
}
$5_1 = $16_1 >>> 0 > $17_1 >>> 0 ? $17_1 : $16_1;
$5_1 = $5_1 >>> 0 < $15_1 >>> 0 ? $5_1 : $15_1;
$3_1 = $5_1 >>> 0 < $14_1 >>> 0 ? $5_1 : $14_1;
if ($3_1 >>> 0 > 10) {
break block1
}
$5_1 = $2_1;
$2_1 = ($3_1 << 2) + 12 | 0;
$3_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = -1 << $3_1;
$6_1 = 0;
} else {
$6_1 = -1 << $3_1;
$2_1 = $6_1 | (1 << $3_1) - 1 & -1 >>> 32 - $3_1;
}
$11_1 = ($6_1 ^ -1) & $11_1;
$10_1 = ($2_1 ^ -1) & $5_1;
}
$5_1 = HEAP32[$1_1 + 316 >> 2];
$8 = $5_1;
$6_1 = HEAP32[$1_1 + 312 >> 2];
$27_1 = ($5_1 & 15) << 28 | $6_1 >>> 4;
$5_1 = $5_1 >>> 4 | 0;
$13_1 = 240;
$12_1 = $25_1;
block15 : {
block14 : {
block13 : {
block12 : {
while (1) {
block11 : {
$24_1 = $1_1 + $13_1 | 0;
$19_1 = HEAPU8[$24_1 | 0];
block2 : {
if (!$19_1) {
break block2
}
$2_1 = $12_1 + $19_1 | 0;
$3_1 = HEAPU8[$2_1 + 1 | 0];
if (!$3_1) {
break block2
}
if (($19_1 | 0) != 1) {
$9_1 = HEAPU8[$2_1 | 0];
block5 : {
if ($18_1) {
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$2_1 = 16 << $4_1;
$7_1 = 0;
} else {
$2_1 = (1 << $4_1) - 1 & 16 >>> 32 - $4_1;
$7_1 = 16 << $4_1;
}
break block5;
}
$2_1 = ($3_1 >>> 2 | 0) + 1 | 0;
$2_1 = $2_1 << 2;
$4_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 15 << $4_1;
$7_1 = 0;
} else {
$2_1 = (1 << $4_1) - 1 & 15 >>> 32 - $4_1;
$7_1 = 15 << $4_1;
}
}
$4_1 = $9_1 & 31;
if (($9_1 & 63) >>> 0 >= 32) {
$2_1 = $2_1 >>> $4_1 | 0
} else {
$2_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
$4_1 = !($2_1 & 1);
} else {
$4_1 = 0
}
$9_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $9_1;
$7_1 = 0;
} else {
$7_1 = 1 << $9_1;
$2_1 = $7_1 - 1 & 1 >>> 32 - $9_1;
}
$2_1 = ($7_1 & $11_1 | $2_1 & $10_1) != 0;
$9_1 = $4_1 | $2_1;
if (!($9_1 & 1)) {
block8 : {
if ($18_1) {
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$2_1 = 16 << $4_1;
$7_1 = 0;
} else {
$2_1 = (1 << $4_1) - 1 & 16 >>> 32 - $4_1;
$7_1 = 16 << $4_1;
}
break block8;
}
$2_1 = ($3_1 >>> 2 | 0) + 1 | 0;
$2_1 = $2_1 << 2;
$4_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 15 << $4_1;
$7_1 = 0;
} else {
$2_1 = (1 << $4_1) - 1 & 15 >>> 32 - $4_1;
$7_1 = 15 << $4_1;
}
}
$4_1 = __wasm_ctz_i64($7_1, $2_1);
$4_1 = $4_1 + 252 | 0;
$7_1 = $6_1;
$4_1 = $4_1 & 255;
$2_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$2_1 = $8 >>> $2_1 | 0
} else {
$2_1 = ((1 << $2_1) - 1 & $8) << 32 - $2_1 | $7_1 >>> $2_1
}
if (!($2_1 & 1)) {
break block2
}
block10 : {
if ($18_1) {
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$2_1 = 16 << $4_1;
$7_1 = 0;
} else {
$2_1 = (1 << $4_1) - 1 & 16 >>> 32 - $4_1;
$7_1 = 16 << $4_1;
}
break block10;
}
$2_1 = ($3_1 >>> 2 | 0) + 1 | 0;
$2_1 = $2_1 << 2;
$4_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 15 << $4_1;
$7_1 = 0;
} else {
$2_1 = (1 << $4_1) - 1 & 15 >>> 32 - $4_1;
$7_1 = 15 << $4_1;
}
}
$4_1 = __wasm_ctz_i64($7_1, $2_1);
$4_1 = $4_1 + 252 | 0;
$7_1 = $27_1;
$4_1 = $4_1 & 255;
$2_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$2_1 = $5_1 >>> $2_1 | 0
} else {
$2_1 = ((1 << $2_1) - 1 & $5_1) << 32 - $2_1 | $7_1 >>> $2_1
}
if (!($2_1 & 1)) {
break block2
}
break block11;
}
if ($2_1) {
break block11
}
}
$12_1 = $12_1 + 16 | 0;
$13_1 = $13_1 + 1 | 0;
if (($13_1 | 0) != 250) {
continue
}
break block12;
}
break;
};
$12_1 = $19_1 - 1 | 0;
HEAP8[$24_1 | 0] = $12_1;
$6_1 = ($13_1 - 240 << 4) + $1_1 | 0;
break block13;
}
$5_1 = HEAPU8[$1_1 + 250 | 0];
if (!$5_1) {
break block14
}
$3_1 = HEAPU8[($5_1 + $22_1 | 0) - 1 | 0];
if (!$3_1) {
break block14
}
$6_1 = $11_1;
$2_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$6_1 = $10_1 >>> $2_1 | 0
} else {
$6_1 = ((1 << $2_1) - 1 & $10_1) << 32 - $2_1 | $6_1 >>> $2_1
}
if (!($6_1 & 1)) {
break block14
}
$12_1 = $5_1 - 1 | 0;
HEAP8[$1_1 + 250 | 0] = $12_1;
$9_1 = 1;
$6_1 = $22_1;
}
$2_1 = $6_1 + ($12_1 & 255) | 0;
$5_1 = HEAPU8[$2_1 | 0] + $21_1 | 0;
HEAP8[$5_1 | 0] = HEAPU8[$5_1 | 0] + 1;
HEAP8[$2_1 | 0] = 0;
if (!($9_1 & 1)) {
continue
}
$2_1 = $3_1 + $21_1 | 0;
HEAP8[$2_1 | 0] = HEAPU8[$2_1 | 0] - 1;
break block15;
}
if ($10_1 | $11_1) {
while (1) {
$3_1 = __wasm_ctz_i64($11_1, $10_1);
block17 : {
$2_1 = i64toi32_i32$HIGH_BITS;
if (!$2_1 & $3_1 >>> 0 > 55 | $2_1) {
break block17
}
$2_1 = $3_1 + $21_1 | 0;
$5_1 = HEAPU8[$2_1 | 0];
if (!$5_1) {
break block17
}
HEAP8[$2_1 | 0] = $5_1 - 1;
break block15;
}
$2_1 = $10_1 - 1 | 0;
$5_1 = $11_1 - 1 | 0;
$2_1 = $10_1 & (($5_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1);
$10_1 = $2_1;
$11_1 = $5_1 & $11_1;
if ($2_1 | $11_1) {
continue
}
break;
}
}
if (((HEAPU8[$1_1 + 238 | 0] + ((HEAPU8[$1_1 + 236 | 0] + ((HEAPU8[$1_1 + 234 | 0] + (HEAPU8[$1_1 + 232 | 0] + $17_1 | 0) | 0) + $16_1 | 0) | 0) + $15_1 | 0) | 0) + $14_1 | 0) == 104) {
HEAP32[$0 + 52 >> 2] = 1;
return;
}
$3_1 = HEAP32[$0 + 4 >> 2];
$5_1 = HEAP32[$3_1 + 52 >> 2] + 1 | 0;
HEAP32[$3_1 + 52 >> 2] = $5_1;
$2_1 = HEAP32[$0 + 8 >> 2];
$6_1 = HEAP32[$0 + 12 >> 2];
$8 = HEAPU8[$3_1 + 48 | 0];
block23 : {
block21 : {
block20 : {
if (($5_1 | 0) != 32) {
if (!($8 & 1)) {
break block20
}
break block21;
}
if ($8 & 1) {
break block21
}
HEAP32[$3_1 + 52 >> 2] = 0;
$20_1 = +fimport$0();
HEAPF64[$3_1 + 56 >> 3] = $20_1;
$5_1 = HEAPF64[$3_1 + 32 >> 3] <= $20_1;
HEAP8[$3_1 + 48 | 0] = $5_1;
block22 : {
if (!(HEAPF64[$3_1 + 64 >> 3] <= $20_1)) {
break block22
}
$8 = HEAP32[$3_1 + 40 >> 2];
if (!$8) {
break block22
}
HEAPF64[$3_1 + 64 >> 3] = $20_1 + .1;
$5_1 = FUNCTION_TABLE[$8 | 0](HEAP32[$3_1 + 44 >> 2]) | HEAPU8[$3_1 + 48 | 0];
HEAP8[$3_1 + 48 | 0] = $5_1;
if (!($5_1 & 1)) {
break block20
}
break block21;
}
if ($5_1) {
break block21
}
}
$8 = HEAP32[$3_1 + 4 >> 2];
$5_1 = HEAP32[$3_1 >> 2];
if (($6_1 | 0) == ($8 | 0) & $2_1 >>> 0 <= $5_1 >>> 0 | $6_1 >>> 0 < $8 >>> 0) {
break block21
}
$2_1 = HEAP32[$3_1 + 12 >> 2];
if (($2_1 | 0) == ($8 | 0) & HEAPU32[$3_1 + 8 >> 2] <= $5_1 >>> 0 | $2_1 >>> 0 < $8 >>> 0) {
break block21
}
$2_1 = $0 + 16 | 0;
if ($71($2_1, 1, HEAP32[$0 + 4 >> 2])) {
break block23
}
}
HEAP32[$0 + 52 >> 2] = 0;
return;
}
if ($72($2_1, $1_1)) {
break block
}
$0 = HEAP32[$0 + 4 >> 2];
$1_1 = HEAP32[$0 >> 2];
$2_1 = HEAP32[$0 + 4 >> 2];
$5_1 = HEAP32[$0 + 12 >> 2];
if (($2_1 | 0) == ($5_1 | 0) & HEAPU32[$0 + 8 >> 2] <= $1_1 >>> 0 | $2_1 >>> 0 > $5_1 >>> 0) {
break block
}
$1_1 = $1_1 + 1 | 0;
$2_1 = $1_1 ? $2_1 : $2_1 + 1 | 0;
HEAP32[$0 >> 2] = $1_1;
HEAP32[$0 + 4 >> 2] = $2_1;
break block;
}
$2_1 = ($3_1 << 1 & 6) + $26_1 | 0;
$2_1 = ((HEAPU8[$2_1 | 0] + 1 | 0) != ($3_1 >>> 2 | 0)) + $2_1 | 0;
HEAP8[$2_1 | 0] = HEAPU8[$2_1 | 0] + 1;
continue;
};
}
}

function $77($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0;
$9_1 = global$0 - 16 | 0;
global$0 = $9_1;
block6 : {
block8 : {
block2 : {
block4 : {
$7_1 = HEAPU8[$2_1 + 2 | 0];
if ($7_1 >>> 0 >= 2) {
$5_1 = HEAP32[$0 >> 2];
if (($5_1 | 0) <= 0) {
break block2
}
$8 = $5_1 & 3;
if ($5_1 >>> 0 < 4) {
break block4
}
$4_1 = $5_1 & 2147483644;
$5_1 = 0;
while (1) {
$6_1 = $1_1 + $5_1 | 0;
$10_1 = !HEAPU8[$6_1 + 243 | 0] << $5_1 + 3 | (!HEAPU8[$6_1 + 240 | 0] << $5_1 | $10_1 | !HEAPU8[$6_1 + 241 | 0] << $5_1 + 1 | !HEAPU8[$6_1 + 242 | 0] << $5_1 + 2);
$5_1 = $5_1 + 4 | 0;
if (($4_1 | 0) != ($5_1 | 0)) {
continue
}
break;
};
break block4;
}
if (!$7_1) {
break block6
}
$7_1 = HEAPU8[$2_1 + 1 | 0];
block7 : {
if (!$3_1) {
break block7
}
$4_1 = HEAP32[$3_1 >> 2];
if (($4_1 | 0) > 2047) {
break block7
}
$5_1 = HEAPU8[$2_1 | 0];
HEAP32[$3_1 >> 2] = $4_1 + 1;
$4_1 = Math_imul($4_1, 3) + $3_1 | 0;
HEAP8[$4_1 + 6 | 0] = 1;
HEAP8[$4_1 + 5 | 0] = $7_1;
HEAP8[$4_1 + 4 | 0] = $5_1;
}
$20_1 = $7_1 >>> 0 < 10;
break block8;
}
if (!$8) {
break block2
}
$5_1 = $1_1 + 240 | 0;
while (1) {
$10_1 = !HEAPU8[$5_1 + $4_1 | 0] << $4_1 | $10_1;
$4_1 = $4_1 + 1 | 0;
$8 = $8 - 1 | 0;
if ($8) {
continue
}
break;
};
}
$5_1 = HEAPU8[$2_1 + 1 | 0];
$20_1 = $84(HEAPU8[$2_1 | 0], $5_1, $7_1, __wasm_rotl_i32($5_1) & $10_1, $3_1);
}
$5_1 = $9_1 + 10 | 0;
HEAP8[$5_1 + 2 | 0] = HEAPU8[$2_1 + 2 | 0];
HEAP16[$9_1 + 10 >> 1] = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
$78($0, $1_1, $5_1);
}
$11_1 = HEAPU8[$1_1 + 239 | 0];
$2_1 = ($11_1 << 2) + 4 & 252 | 3;
$5_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $5_1;
$4_1 = 0;
} else {
$4_1 = 1 << $5_1;
$2_1 = $4_1 - 1 & 1 >>> 32 - $5_1;
}
$10_1 = $4_1;
$7_1 = $2_1;
$12_1 = HEAPU8[$1_1 + 237 | 0];
$2_1 = ($12_1 << 2) + 4 & 252 | 2;
$5_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $5_1;
$4_1 = 0;
} else {
$4_1 = 1 << $5_1;
$2_1 = $4_1 - 1 & 1 >>> 32 - $5_1;
}
$8 = $4_1;
$4_1 = $2_1;
$13_1 = HEAPU8[$1_1 + 235 | 0];
$2_1 = ($13_1 << 2) + 4 & 252 | 1;
$5_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $5_1;
$6_1 = 0;
} else {
$6_1 = 1 << $5_1;
$2_1 = $6_1 - 1 & 1 >>> 32 - $5_1;
}
$5_1 = $2_1;
$15_1 = $8;
$16_1 = $6_1;
$14_1 = HEAPU8[$1_1 + 233 | 0];
$2_1 = ($14_1 << 2) + 4 & 252;
$6_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $6_1;
$8 = 0;
} else {
$8 = 1 << $6_1;
$2_1 = $8 - 1 & 1 >>> 32 - $6_1;
}
$8 = $15_1 | ($16_1 | $8) | $10_1;
$5_1 = $2_1 | $5_1 | $4_1 | $7_1;
$2_1 = $5_1;
block9 : {
if (HEAPU8[$0 + 4 | 0]) {
break block9
}
$4_1 = $13_1 >>> 0 > $14_1 >>> 0 ? $14_1 : $13_1;
$4_1 = $4_1 >>> 0 < $12_1 >>> 0 ? $4_1 : $12_1;
$4_1 = $4_1 >>> 0 < $11_1 >>> 0 ? $4_1 : $11_1;
if ($4_1 >>> 0 > 10) {
break block9
}
$2_1 = ($4_1 << 2) + 12 | 0;
$4_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = -1 << $4_1;
$4_1 = 0;
} else {
$2_1 = (1 << $4_1) - 1 & -1 >>> 32 - $4_1;
$4_1 = -1 << $4_1;
$2_1 = $2_1 | $4_1;
}
$8 = ($4_1 ^ -1) & $8;
$2_1 = ($2_1 ^ -1) & $5_1;
}
$12_1 = $3_1 + 4 | 0;
$13_1 = $1_1 + 160 | 0;
$14_1 = $1_1 + 240 | 0;
$5_1 = 0;
while (1) {
$7_1 = $8;
block12 : {
if (($5_1 | 0) == 10) {
$4_1 = HEAPU8[$1_1 + 250 | 0];
$6_1 = 0;
if (!$4_1) {
break block12
}
$6_1 = HEAPU8[($4_1 + $13_1 | 0) - 1 | 0];
break block12;
}
$4_1 = HEAPU8[$5_1 + $14_1 | 0];
$6_1 = 0;
if (!$4_1) {
break block12
}
$6_1 = HEAPU8[($4_1 + (($5_1 << 4) + $1_1 | 0) | 0) - 1 | 0];
}
$4_1 = $6_1 & 255;
$6_1 = $4_1 & 31;
if (($4_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $6_1 | 0
} else {
$4_1 = ((1 << $6_1) - 1 & $2_1) << 32 - $6_1 | $7_1 >>> $6_1
}
block15 : {
if (!($4_1 & 1)) {
$4_1 = $5_1;
break block15;
}
block16 : {
if (!$3_1) {
break block16
}
$2_1 = HEAP32[$3_1 >> 2];
if (($2_1 | 0) > 2047) {
break block16
}
HEAP32[$3_1 >> 2] = $2_1 + 1;
$2_1 = Math_imul($2_1, 3) + $12_1 | 0;
HEAP8[$2_1 + 1 | 0] = 11;
HEAP8[$2_1 + 2 | 0] = 1;
HEAP8[$2_1 | 0] = $5_1;
}
$2_1 = $9_1 + 6 | 0;
HEAP8[$2_1 + 2 | 0] = 1;
HEAP8[$9_1 + 14 | 0] = 11;
HEAP8[$9_1 + 15 | 0] = 1;
HEAP8[$9_1 + 13 | 0] = $5_1;
HEAP16[$9_1 + 6 >> 1] = HEAPU8[$9_1 + 13 | 0] | HEAPU8[$9_1 + 14 | 0] << 8;
$78($0, $1_1, $2_1);
$17_1 = HEAPU8[$1_1 + 239 | 0];
$2_1 = ($17_1 << 2) + 4 & 252 | 3;
$5_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $5_1;
$4_1 = 0;
} else {
$4_1 = 1 << $5_1;
$2_1 = $4_1 - 1 & 1 >>> 32 - $5_1;
}
$10_1 = $4_1;
$7_1 = $2_1;
$18_1 = HEAPU8[$1_1 + 237 | 0];
$2_1 = ($18_1 << 2) + 4 & 252 | 2;
$5_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $5_1;
$4_1 = 0;
} else {
$4_1 = 1 << $5_1;
$2_1 = $4_1 - 1 & 1 >>> 32 - $5_1;
}
$8 = $4_1;
$4_1 = $2_1;
$19_1 = HEAPU8[$1_1 + 235 | 0];
$2_1 = ($19_1 << 2) + 4 & 252 | 1;
$5_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $5_1;
$6_1 = 0;
} else {
$6_1 = 1 << $5_1;
$2_1 = $6_1 - 1 & 1 >>> 32 - $5_1;
}
$5_1 = $2_1;
$15_1 = $8;
$16_1 = $6_1;
$11_1 = HEAPU8[$1_1 + 233 | 0];
$2_1 = ($11_1 << 2) + 4 & 252;
$6_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 1 << $6_1;
$8 = 0;
} else {
$8 = 1 << $6_1;
$2_1 = $8 - 1 & 1 >>> 32 - $6_1;
}
$8 = $15_1 | ($16_1 | $8) | $10_1;
$5_1 = $2_1 | $5_1 | $4_1 | $7_1;
$2_1 = $5_1;
$4_1 = -1;
if (HEAPU8[$0 + 4 | 0]) {
break block15
}
$7_1 = $11_1 >>> 0 < $19_1 >>> 0 ? $11_1 : $19_1;
$7_1 = $7_1 >>> 0 < $18_1 >>> 0 ? $7_1 : $18_1;
$7_1 = $7_1 >>> 0 < $17_1 >>> 0 ? $7_1 : $17_1;
if ($7_1 >>> 0 > 10) {
break block15
}
$2_1 = ($7_1 << 2) + 12 | 0;
$7_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = -1 << $7_1;
$7_1 = 0;
} else {
$2_1 = (1 << $7_1) - 1 & -1 >>> 32 - $7_1;
$7_1 = -1 << $7_1;
$2_1 = $2_1 | $7_1;
}
$8 = ($7_1 ^ -1) & $8;
$2_1 = ($2_1 ^ -1) & $5_1;
}
$5_1 = $4_1 + 1 | 0;
if (($4_1 | 0) < 10) {
continue
}
break;
};
global$0 = $9_1 + 16 | 0;
return $20_1;
}

function $78($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
block3 : {
block1 : {
block : {
block2 : {
$3_1 = HEAPU8[$2_1 | 0];
switch ($3_1 - 10 | 0) {
case 0:
break block;
case 2:
break block2;
default:
break block1;
};
}
$2_1 = HEAPU8[$1_1 + 251 | 0] - 1 | 0;
HEAP8[$1_1 + 251 | 0] = $2_1;
$0 = HEAPU8[(($2_1 & 255) + $0 | 0) + 5 | 0];
$2_1 = HEAPU8[$1_1 + 250 | 0];
HEAP8[$1_1 + 250 | 0] = $2_1 + 1;
HEAP8[($1_1 + $2_1 | 0) + 160 | 0] = $0;
return;
}
$0 = HEAPU8[$1_1 + 250 | 0] - 1 | 0;
HEAP8[$1_1 + 250 | 0] = $0;
$3_1 = (($0 & 255) + $1_1 | 0) + 160 | 0;
$0 = HEAPU8[$2_1 + 2 | 0];
break block3;
}
$5_1 = $1_1 + $3_1 | 0;
$0 = HEAPU8[$2_1 + 2 | 0];
$6_1 = HEAPU8[$5_1 + 240 | 0] - $0 | 0;
HEAP8[$5_1 + 240 | 0] = $6_1;
$3_1 = (($3_1 << 4) + $1_1 | 0) + ($6_1 & 255) | 0;
}
$0 = $0 & 255;
if ($0) {
$6_1 = $0 + $3_1 | 0;
$5_1 = $1_1 + 232 | 0;
$0 = HEAPU8[$2_1 + 1 | 0];
$2_1 = ($0 + $1_1 | 0) + 240 | 0;
$7_1 = ($0 | 0) != 11;
$1_1 = ($0 << 4) + $1_1 | 0;
while (1) {
$0 = HEAPU8[$3_1 | 0];
block6 : {
if (!$7_1) {
$4_1 = ($0 << 1 & 6) + $5_1 | 0;
$0 = ((HEAPU8[$4_1 | 0] + 1 | 0) != (($0 & 252) >>> 2 | 0)) + $4_1 | 0;
HEAP8[$0 | 0] = HEAPU8[$0 | 0] + 1;
break block6;
}
$4_1 = HEAPU8[$2_1 | 0];
HEAP8[$2_1 | 0] = $4_1 + 1;
HEAP8[$1_1 + $4_1 | 0] = $0;
}
HEAP8[$3_1 | 0] = 0;
$3_1 = $3_1 + 1 | 0;
if ($6_1 >>> 0 > $3_1 >>> 0) {
continue
}
break;
};
}
}

function $79($0, $1_1, $2_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
$2_1 = $2_1 | 0;
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0;
$3_1 = global$0 - 272 | 0;
global$0 = $3_1;
$4_1 = $3_1 + 16 | 0;
$2($4_1, $0, 256);
$0 = HEAP32[$1_1 >> 2];
block2 : {
if (($2_1 | 0) < ($0 | 0)) {
$5_1 = Math_imul($0, 3);
$0 = $1_1 + 4 | 0;
$5_1 = $5_1 + $0 | 0;
$1_1 = $0 + Math_imul($2_1, 3) | 0;
$0 = $4_1 + 4 | 0;
while (1) {
block1 : {
$2_1 = $1_1 + 2 | 0;
if (!HEAPU8[$2_1 | 0]) {
break block1
}
$4_1 = $3_1 + 12 | 0;
HEAP8[$4_1 + 2 | 0] = HEAPU8[$2_1 | 0];
HEAP16[$3_1 + 12 >> 1] = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8;
if ($82(HEAP32[$3_1 + 16 >> 2], $0, $4_1)) {
break block1
}
$1_1 = 0;
break block2;
}
$1_1 = $1_1 + 3 | 0;
if ($5_1 >>> 0 > $1_1 >>> 0) {
continue
}
break;
};
}
if (HEAPU8[$3_1 + 270 | 0] | HEAPU8[$3_1 + 271 | 0]) {
$1_1 = 0;
break block2;
}
$6_1 = $3_1 + 20 | 0;
$0 = $3_1 + 21 | 0;
$7_1 = $3_1 + 260 | 0;
$5_1 = 0;
while (1) {
block4 : {
$1_1 = HEAPU8[$5_1 + $7_1 | 0];
if ($1_1 >>> 0 < 2) {
break block4
}
$4_1 = $1_1 - 1 | 0;
$2_1 = HEAPU8[($5_1 << 4) + $6_1 | 0];
$1_1 = $0;
while (1) {
block5 : {
$8 = $2_1 & 252;
$2_1 = HEAPU8[$1_1 | 0];
if ($2_1 >>> 2 >>> 0 > $8 >>> 2 >>> 0) {
break block5
}
$1_1 = $1_1 + 1 | 0;
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue
}
break block4;
}
break;
};
$1_1 = 0;
break block2;
}
$0 = $0 + 16 | 0;
$1_1 = 1;
$5_1 = $5_1 + 1 | 0;
if (($5_1 | 0) != 10) {
continue
}
break;
};
}
global$0 = $3_1 + 272 | 0;
return $1_1 | 0;
}

function $80($0, $1_1) {
$0 = $0 | 0;
$1_1 = $1_1 | 0;
var $2_1 = 0, $3_1 = 0, $4_1 = 0;
$2_1 = global$0 - 16 | 0;
global$0 = $2_1;
$4_1 = HEAP32[$0 >> 2];
$3_1 = $2_1 + 12 | 0;
HEAP8[$3_1 + 2 | 0] = HEAPU8[$1_1 + 2 | 0];
HEAP16[$2_1 + 12 >> 1] = HEAPU8[$1_1 | 0] | HEAPU8[$1_1 + 1 | 0] << 8;
$0 = $82($4_1, $0 + 4 | 0, $3_1);
global$0 = $2_1 + 16 | 0;
return $0 | 0;
}

function $81($0) {
$0 = $0 | 0;
$2($0 + 4 | 0, HEAP32[$0 >> 2] + 77 | 0, 252);
}

function $82($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0;
$8 = global$0 - 16 | 0;
global$0 = $8;
$3_1 = HEAPU8[$2_1 | 0];
block2 : {
block1 : {
if (($3_1 | 0) == 12) {
if (HEAPU8[$1_1 + 251 | 0]) {
break block1
}
break block2;
}
block5 : {
if (($3_1 | 0) == 10) {
$3_1 = HEAPU8[$1_1 + 250 | 0];
if (!$3_1) {
break block2
}
$3_1 = ($1_1 + $3_1 | 0) + 159 | 0;
break block5;
}
$7_1 = HEAPU8[($1_1 + $3_1 | 0) + 240 | 0];
if (!$7_1) {
$7_1 = 0;
break block2;
}
$3_1 = ($7_1 + (($3_1 << 4) + $1_1 | 0) | 0) - 1 | 0;
}
$7_1 = 0;
$3_1 = HEAPU8[$3_1 | 0];
if (!$3_1) {
break block2
}
$5_1 = HEAPU8[$2_1 + 1 | 0];
if (($5_1 | 0) == 11) {
$5_1 = ($3_1 << 1 & 6) + $1_1 | 0;
$3_1 = $3_1 >>> 2 | 0;
if ((HEAPU8[$5_1 + 232 | 0] + 1 | 0) == ($3_1 | 0)) {
break block1
}
if (($3_1 | 0) == (HEAPU8[($5_1 + 232 | 0) + 1 | 0] + 1 | 0)) {
break block1
}
break block2;
}
$4_1 = HEAPU8[($1_1 + $5_1 | 0) + 240 | 0];
if (!$4_1) {
break block1
}
block10 : {
if (($5_1 | 0) == 10) {
$5_1 = HEAPU8[$1_1 + 250 | 0];
$6_1 = 0;
if (!$5_1) {
break block10
}
$6_1 = HEAPU8[($1_1 + $5_1 | 0) + 159 | 0];
break block10;
}
$6_1 = HEAPU8[((($5_1 << 4) + $1_1 | 0) + $4_1 | 0) - 1 | 0];
}
$5_1 = $6_1;
block12 : {
if (HEAPU8[$0 + 4 | 0] == 1) {
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 16 << $4_1;
$6_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & 16 >>> 32 - $4_1;
$6_1 = 16 << $4_1;
}
break block12;
}
$3_1 = ($3_1 >>> 2 | 0) + 1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 15 << $4_1;
$6_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & 15 >>> 32 - $4_1;
$6_1 = 15 << $4_1;
}
}
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$6_1 = $3_1 >>> $4_1 | 0
} else {
$6_1 = ((1 << $4_1) - 1 & $3_1) << 32 - $4_1 | $6_1 >>> $4_1
}
if (!($6_1 & 1)) {
break block2
}
}
$3_1 = $8 + 12 | 0;
HEAP8[$3_1 + 2 | 0] = HEAPU8[$2_1 + 2 | 0];
HEAP16[$8 + 12 >> 1] = HEAPU8[$2_1 | 0] | HEAPU8[$2_1 + 1 | 0] << 8;
$78($0, $1_1, $3_1);
$7_1 = 1;
}
global$0 = $8 + 16 | 0;
return $7_1;
}

function $83($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
block2 : {
block1 : {
if (HEAPU8[HEAP32[$0 >> 2] + 4 | 0] == 1) {
$6_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 16 << $6_1;
$6_1 = 0;
} else {
$2_1 = (1 << $6_1) - 1 & 16 >>> 32 - $6_1;
$6_1 = 16 << $6_1;
}
break block1;
}
$2_1 = ($2_1 >>> 2 | 0) + 1 << 2;
$6_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 15 << $6_1;
$6_1 = 0;
} else {
$2_1 = (1 << $6_1) - 1 & 15 >>> 32 - $6_1;
$6_1 = 15 << $6_1;
}
}
$6_1 = $6_1 & HEAP32[$0 + 16 >> 2];
$2_1 = $2_1 & HEAP32[$0 + 20 >> 2];
if (!($6_1 | $2_1)) {
break block2
}
$7_1 = $6_1;
$5_1 = HEAPU8[$0 + 4 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
if ($4_1 & 1) {
$4_1 = HEAP32[$0 + 24 >> 2];
HEAP32[$0 + 24 >> 2] = $4_1 + 3;
HEAP8[$4_1 + 2 | 0] = $3_1;
HEAP8[$4_1 + 1 | 0] = 0;
HEAP8[$4_1 | 0] = $1_1;
}
$5_1 = HEAPU8[$0 + 5 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
if ($4_1 & 1) {
$4_1 = HEAP32[$0 + 24 >> 2];
HEAP32[$0 + 24 >> 2] = $4_1 + 3;
HEAP8[$4_1 + 2 | 0] = $3_1;
HEAP8[$4_1 + 1 | 0] = 1;
HEAP8[$4_1 | 0] = $1_1;
}
$5_1 = HEAPU8[$0 + 6 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
if ($4_1 & 1) {
$4_1 = HEAP32[$0 + 24 >> 2];
HEAP32[$0 + 24 >> 2] = $4_1 + 3;
HEAP8[$4_1 + 2 | 0] = $3_1;
HEAP8[$4_1 + 1 | 0] = 2;
HEAP8[$4_1 | 0] = $1_1;
}
$5_1 = HEAPU8[$0 + 7 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
if ($4_1 & 1) {
$4_1 = HEAP32[$0 + 24 >> 2];
HEAP32[$0 + 24 >> 2] = $4_1 + 3;
HEAP8[$4_1 + 2 | 0] = $3_1;
HEAP8[$4_1 + 1 | 0] = 3;
HEAP8[$4_1 | 0] = $1_1;
}
$5_1 = HEAPU8[$0 + 8 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
if ($4_1 & 1) {
$4_1 = HEAP32[$0 + 24 >> 2];
HEAP32[$0 + 24 >> 2] = $4_1 + 3;
HEAP8[$4_1 + 2 | 0] = $3_1;
HEAP8[$4_1 + 1 | 0] = 4;
HEAP8[$4_1 | 0] = $1_1;
}
$5_1 = HEAPU8[$0 + 9 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
if ($4_1 & 1) {
$4_1 = HEAP32[$0 + 24 >> 2];
HEAP32[$0 + 24 >> 2] = $4_1 + 3;
HEAP8[$4_1 + 2 | 0] = $3_1;
HEAP8[$4_1 + 1 | 0] = 5;
HEAP8[$4_1 | 0] = $1_1;
}
$5_1 = HEAPU8[$0 + 10 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
if ($4_1 & 1) {
$4_1 = HEAP32[$0 + 24 >> 2];
HEAP32[$0 + 24 >> 2] = $4_1 + 3;
HEAP8[$4_1 + 2 | 0] = $3_1;
HEAP8[$4_1 + 1 | 0] = 6;
HEAP8[$4_1 | 0] = $1_1;
}
$5_1 = HEAPU8[$0 + 11 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
if ($4_1 & 1) {
$4_1 = HEAP32[$0 + 24 >> 2];
HEAP32[$0 + 24 >> 2] = $4_1 + 3;
HEAP8[$4_1 + 2 | 0] = $3_1;
HEAP8[$4_1 + 1 | 0] = 7;
HEAP8[$4_1 | 0] = $1_1;
}
$5_1 = HEAPU8[$0 + 12 | 0];
$4_1 = $5_1 & 31;
if (($5_1 & 63) >>> 0 >= 32) {
$4_1 = $2_1 >>> $4_1 | 0
} else {
$4_1 = ((1 << $4_1) - 1 & $2_1) << 32 - $4_1 | $7_1 >>> $4_1
}
if ($4_1 & 1) {
$4_1 = HEAP32[$0 + 24 >> 2];
HEAP32[$0 + 24 >> 2] = $4_1 + 3;
HEAP8[$4_1 + 2 | 0] = $3_1;
HEAP8[$4_1 + 1 | 0] = 8;
HEAP8[$4_1 | 0] = $1_1;
}
$4_1 = $6_1;
$7_1 = HEAPU8[$0 + 13 | 0];
$6_1 = $7_1 & 31;
if (($7_1 & 63) >>> 0 >= 32) {
$2_1 = $2_1 >>> $6_1 | 0
} else {
$2_1 = ((1 << $6_1) - 1 & $2_1) << 32 - $6_1 | $4_1 >>> $6_1
}
if (!($2_1 & 1)) {
break block2
}
$2_1 = $0;
$0 = HEAP32[$0 + 24 >> 2];
HEAP32[$2_1 + 24 >> 2] = $0 + 3;
HEAP8[$0 + 2 | 0] = $3_1;
HEAP8[$0 + 1 | 0] = 9;
HEAP8[$0 | 0] = $1_1;
}
}

function $84($0, $1_1, $2_1, $3_1, $4_1) {
var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
$7_1 = 1;
block1 : {
if (($2_1 | 0) == 1) {
$9_1 = $0;
break block1;
}
while (1) {
$9_1 = __wasm_ctz_i64($3_1, 0);
$7_1 = 1;
$8 = $2_1;
$3_1 = $3_1 - 1 & $3_1;
$5_1 = $3_1 >>> 1 & 1431655765;
$2_1 = $3_1 - $5_1 | 0;
$6_1 = 0 - ($3_1 >>> 0 < $5_1 >>> 0) | 0;
$10_1 = $6_1;
$5_1 = $6_1 >>> 2 | 0;
$12_1 = (($6_1 & 3) << 30 | $2_1 >>> 2) & 858993459;
$6_1 = $2_1 & 858993459;
$2_1 = $12_1 + $6_1 | 0;
$5_1 = ($5_1 & 858993459) + ($10_1 & 858993459) | 0;
$5_1 = $2_1 >>> 0 < $6_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$6_1 = (($5_1 & 15) << 28 | $2_1 >>> 4) & 117901063;
$2_1 = $2_1 & 117901063;
$10_1 = $6_1 + $2_1 | 0;
$5_1 = ($5_1 >>> 4 & 117901063) + ($5_1 & 117901063) | 0;
__wasm_i64_mul($10_1, $2_1 >>> 0 > $10_1 >>> 0 ? $5_1 + 1 | 0 : $5_1, 16843009, 16843009);
$2_1 = i64toi32_i32$HIGH_BITS >>> 24 | 0;
if (($8 | 0) > ($2_1 + 2 | 0)) {
$7_1 = ($8 - $2_1 | 0) / 2 | 0
}
$2_1 = 1 << $2_1;
$2_1 = ($2_1 | 0) < ($8 - $7_1 | 0) ? $8 - $2_1 | 0 : $7_1;
$11_1 = ($84($0, $9_1, $2_1, $3_1, $4_1) + $11_1 | 0) + $84($0, $1_1, $8 - $2_1 | 0, $3_1, $4_1) | 0;
$0 = $9_1;
if (($2_1 | 0) != 1) {
continue
}
break;
};
$7_1 = $11_1 + 1 | 0;
}
block3 : {
if (!$4_1) {
break block3
}
$0 = HEAP32[$4_1 >> 2];
if (($0 | 0) > 2047) {
break block3
}
HEAP32[$4_1 >> 2] = $0 + 1;
$0 = Math_imul($0, 3) + $4_1 | 0;
HEAP8[$0 + 6 | 0] = 1;
HEAP8[$0 + 5 | 0] = $1_1;
HEAP8[$0 + 4 | 0] = $9_1;
}
return $7_1;
}

function $85($0, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0, $43_1 = 0, $44_1 = 0, $45_1 = 0, $46_1 = 0, $47_1 = 0, $48_1 = 0, $49_1 = 0, $50_1 = 0, $51_1 = 0, $52_1 = 0, $53_1 = 0, $54_1 = 0, $55_1 = 0, $56_1 = 0, $57_1 = 0, $58_1 = 0, $59_1 = 0, $60_1 = 0, $61_1 = 0, $62_1 = 0, $63_1 = 0, $64_1 = 0, $65_1 = 0, $66_1 = 0, $67_1 = 0, $68_1 = 0, $69_1 = 0, $70_1 = 0, $71_1 = 0, $72_1 = 0, $73_1 = 0, $74_1 = 0, $75_1 = 0, $76_1 = 0;
$5_1 = global$0 - 2016 | 0;
global$0 = $5_1;
$4_1 = $5_1 + 20 | 0;
$2($4_1, $1_1, 252);
$1_1 = HEAP32[$1_1 + 264 >> 2];
$3_1 = HEAP32[$0 >> 2];
HEAP8[$5_1 + 18 | 0] = HEAPU8[$2_1 + 6 | 0];
HEAP16[$5_1 + 16 >> 1] = HEAPU8[$2_1 + 4 | 0] | HEAPU8[$2_1 + 5 | 0] << 8;
$3_1 = $77($3_1, $4_1, $5_1 + 16 | 0, 0) + $1_1 | 0;
$1_1 = $72($0 + 744 | 0, $4_1);
block1 : {
if ($1_1) {
if (($3_1 | 0) >= HEAP32[$1_1 + 264 >> 2]) {
break block1
}
$0 = $2($1_1, $4_1, 252);
HEAP32[$0 + 264 >> 2] = $3_1;
$1_1 = HEAP32[$2_1 + 4 >> 2];
HEAP32[$0 + 252 >> 2] = HEAP32[$2_1 >> 2];
HEAP32[$0 + 256 >> 2] = $1_1;
break block1;
}
$4_1 = HEAP32[$2_1 + 4 >> 2];
$43_1 = HEAP32[$0 + 744 >> 2];
$42_1 = HEAP32[$0 + 768 >> 2];
$44_1 = $42_1 - 1 | 0;
$15_1 = $43_1 + Math_imul($44_1, 276) | 0;
$1_1 = $15_1;
HEAP32[$1_1 + 252 >> 2] = HEAP32[$2_1 >> 2];
HEAP32[$1_1 + 256 >> 2] = $4_1;
HEAP32[$1_1 + 264 >> 2] = $3_1;
block4 : {
block2 : {
$46_1 = HEAP32[$0 + 16 >> 2];
if ($46_1) {
break block2
}
if (!HEAPU8[$1_1 + 251 | 0]) {
break block2
}
$6_1 = HEAP32[$0 + 48 >> 2];
$32_1 = HEAP32[$0 >> 2];
$2_1 = $5_1 + 664 | 0;
$39($32_1, $0 + 56 | 0, $1_1, $2_1);
$1_1 = $5_1 + 328 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
$1_1 = $5_1 + 320 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
$1_1 = $5_1 + 312 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
$1_1 = $5_1 + 304 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
$1_1 = $5_1 + 296 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
$1_1 = $5_1 + 288 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
HEAP32[$5_1 + 280 >> 2] = 0;
HEAP32[$5_1 + 284 >> 2] = 0;
HEAP32[$5_1 + 272 >> 2] = 0;
HEAP32[$5_1 + 276 >> 2] = 0;
$2($5_1 + 336 | 0, $0 + 288 | 0, 320);
$1_1 = $2_1 | 2;
$45_1 = $5_1 + 1996 | 0;
$4_1 = 0;
while (1) {
$2_1 = ($5_1 + 664 | 0) + Math_imul($4_1, 266) | 0;
HEAP16[$2_1 + (HEAP32[($4_1 << 2) + $45_1 >> 2] << 1) >> 1] = 2090;
$3_1 = ($5_1 + 336 | 0) + ($4_1 << 6) | 0;
$14_1 = HEAPU16[$3_1 + 62 >> 1];
$12_1 = HEAPU16[$3_1 + 60 >> 1];
$7_1 = HEAPU16[$3_1 + 58 >> 1];
$13_1 = HEAPU16[$3_1 + 56 >> 1];
$8 = HEAPU16[$3_1 + 54 >> 1];
$17_1 = HEAPU16[$3_1 + 52 >> 1];
$10_1 = HEAPU16[$3_1 + 50 >> 1];
$22_1 = HEAPU16[$3_1 + 48 >> 1];
$18_1 = HEAPU16[$3_1 + 46 >> 1];
$9_1 = HEAPU16[$3_1 + 44 >> 1];
$27_1 = HEAPU16[$3_1 + 42 >> 1];
$26_1 = HEAPU16[$3_1 + 40 >> 1];
$19_1 = HEAPU16[$3_1 + 38 >> 1];
$23_1 = HEAPU16[$3_1 + 36 >> 1];
$28_1 = HEAPU16[$3_1 + 34 >> 1];
$20_1 = HEAPU16[$3_1 + 32 >> 1];
$25_1 = HEAPU16[$3_1 + 30 >> 1];
$24_1 = HEAPU16[$3_1 + 28 >> 1];
$21_1 = HEAPU16[$3_1 + 26 >> 1];
$29_1 = HEAPU16[$3_1 + 24 >> 1];
$16_1 = HEAPU16[$3_1 + 22 >> 1];
$30_1 = HEAPU16[$3_1 + 20 >> 1];
$31_1 = HEAPU16[$3_1 + 18 >> 1];
$33_1 = HEAPU16[$3_1 + 16 >> 1];
$34_1 = HEAPU16[$3_1 + 14 >> 1];
$35_1 = HEAPU16[$3_1 + 12 >> 1];
$36_1 = HEAPU16[$3_1 + 10 >> 1];
$37_1 = HEAPU16[$3_1 + 8 >> 1];
$38_1 = HEAPU16[$3_1 + 6 >> 1];
$39_1 = HEAPU16[$3_1 + 4 >> 1];
$40_1 = HEAPU16[$3_1 + 2 >> 1];
$41_1 = HEAPU16[$3_1 >> 1];
$2_1 = HEAPU16[$2_1 >> 1];
if (($2_1 | 0) != 2090) {
$11_1 = $1_1;
while (1) {
$2_1 = (($2_1 & 65535) << 6) + $6_1 | 0;
$14_1 = HEAPU16[$2_1 + 62 >> 1] + $14_1 | 0;
$12_1 = HEAPU16[$2_1 + 60 >> 1] + $12_1 | 0;
$7_1 = HEAPU16[$2_1 + 58 >> 1] + $7_1 | 0;
$13_1 = HEAPU16[$2_1 + 56 >> 1] + $13_1 | 0;
$8 = HEAPU16[$2_1 + 54 >> 1] + $8 | 0;
$17_1 = HEAPU16[$2_1 + 52 >> 1] + $17_1 | 0;
$10_1 = HEAPU16[$2_1 + 50 >> 1] + $10_1 | 0;
$22_1 = HEAPU16[$2_1 + 48 >> 1] + $22_1 | 0;
$18_1 = HEAPU16[$2_1 + 46 >> 1] + $18_1 | 0;
$9_1 = HEAPU16[$2_1 + 44 >> 1] + $9_1 | 0;
$27_1 = HEAPU16[$2_1 + 42 >> 1] + $27_1 | 0;
$26_1 = HEAPU16[$2_1 + 40 >> 1] + $26_1 | 0;
$19_1 = HEAPU16[$2_1 + 38 >> 1] + $19_1 | 0;
$23_1 = HEAPU16[$2_1 + 36 >> 1] + $23_1 | 0;
$28_1 = HEAPU16[$2_1 + 34 >> 1] + $28_1 | 0;
$20_1 = HEAPU16[$2_1 + 32 >> 1] + $20_1 | 0;
$25_1 = HEAPU16[$2_1 + 30 >> 1] + $25_1 | 0;
$24_1 = HEAPU16[$2_1 + 28 >> 1] + $24_1 | 0;
$21_1 = HEAPU16[$2_1 + 26 >> 1] + $21_1 | 0;
$29_1 = HEAPU16[$2_1 + 24 >> 1] + $29_1 | 0;
$16_1 = HEAPU16[$2_1 + 22 >> 1] + $16_1 | 0;
$30_1 = HEAPU16[$2_1 + 20 >> 1] + $30_1 | 0;
$31_1 = HEAPU16[$2_1 + 18 >> 1] + $31_1 | 0;
$33_1 = HEAPU16[$2_1 + 16 >> 1] + $33_1 | 0;
$34_1 = HEAPU16[$2_1 + 14 >> 1] + $34_1 | 0;
$35_1 = HEAPU16[$2_1 + 12 >> 1] + $35_1 | 0;
$36_1 = HEAPU16[$2_1 + 10 >> 1] + $36_1 | 0;
$37_1 = HEAPU16[$2_1 + 8 >> 1] + $37_1 | 0;
$38_1 = HEAPU16[$2_1 + 6 >> 1] + $38_1 | 0;
$39_1 = HEAPU16[$2_1 + 4 >> 1] + $39_1 | 0;
$40_1 = HEAPU16[$2_1 + 2 >> 1] + $40_1 | 0;
$41_1 = HEAPU16[$2_1 >> 1] + $41_1 | 0;
$2_1 = HEAPU16[$11_1 >> 1];
$11_1 = $11_1 + 2 | 0;
if (($2_1 | 0) != 2090) {
continue
}
break;
};
}
HEAP16[$3_1 + 62 >> 1] = $14_1;
HEAP16[$3_1 + 60 >> 1] = $12_1;
HEAP16[$3_1 + 58 >> 1] = $7_1;
HEAP16[$3_1 + 56 >> 1] = $13_1;
HEAP16[$3_1 + 54 >> 1] = $8;
HEAP16[$3_1 + 52 >> 1] = $17_1;
HEAP16[$3_1 + 50 >> 1] = $10_1;
HEAP16[$3_1 + 48 >> 1] = $22_1;
HEAP16[$3_1 + 46 >> 1] = $18_1;
HEAP16[$3_1 + 44 >> 1] = $9_1;
HEAP16[$3_1 + 42 >> 1] = $27_1;
HEAP16[$3_1 + 40 >> 1] = $26_1;
HEAP16[$3_1 + 38 >> 1] = $19_1;
HEAP16[$3_1 + 36 >> 1] = $23_1;
HEAP16[$3_1 + 34 >> 1] = $28_1;
HEAP16[$3_1 + 32 >> 1] = $20_1;
HEAP16[$3_1 + 30 >> 1] = $25_1;
HEAP16[$3_1 + 28 >> 1] = $24_1;
HEAP16[$3_1 + 26 >> 1] = $21_1;
HEAP16[$3_1 + 24 >> 1] = $29_1;
HEAP16[$3_1 + 22 >> 1] = $16_1;
HEAP16[$3_1 + 20 >> 1] = $30_1;
HEAP16[$3_1 + 18 >> 1] = $31_1;
HEAP16[$3_1 + 16 >> 1] = $33_1;
HEAP16[$3_1 + 14 >> 1] = $34_1;
HEAP16[$3_1 + 12 >> 1] = $35_1;
HEAP16[$3_1 + 10 >> 1] = $36_1;
HEAP16[$3_1 + 8 >> 1] = $37_1;
HEAP16[$3_1 + 6 >> 1] = $38_1;
HEAP16[$3_1 + 4 >> 1] = $39_1;
HEAP16[$3_1 + 2 >> 1] = $40_1;
HEAP16[$3_1 >> 1] = $41_1;
$1_1 = $1_1 + 266 | 0;
$4_1 = $4_1 + 1 | 0;
if (($4_1 | 0) != 5) {
continue
}
break;
};
$2_1 = 0;
while (1) {
$3_1 = ($5_1 + 272 | 0) + $2_1 | 0;
$1_1 = ($5_1 + 336 | 0) + $2_1 | 0;
$4_1 = HEAPU16[$1_1 + 256 >> 1] + HEAPU16[$1_1 >> 1] << 16 >> 16;
$4_1 = ($4_1 | 0) >= 4096 ? 4096 : $4_1;
HEAP16[$3_1 >> 1] = HEAPU16[$3_1 >> 1] + (($4_1 | 0) > 0 ? $4_1 : 0);
$3_1 = $3_1 + 2 | 0;
$1_1 = HEAPU16[$1_1 + 258 >> 1] + HEAPU16[$1_1 + 2 >> 1] << 16 >> 16;
$1_1 = ($1_1 | 0) >= 4096 ? 4096 : $1_1;
HEAP16[$3_1 >> 1] = HEAPU16[$3_1 >> 1] + (($1_1 | 0) > 0 ? $1_1 : 0);
$2_1 = $2_1 + 4 | 0;
if (($2_1 | 0) != 64) {
continue
}
break;
};
$2_1 = 0;
while (1) {
$3_1 = ($5_1 + 272 | 0) + $2_1 | 0;
$1_1 = ($5_1 + 336 | 0) + $2_1 | 0;
$4_1 = HEAPU16[$1_1 + 256 >> 1] + HEAPU16[$1_1 - -64 >> 1] << 16 >> 16;
$4_1 = ($4_1 | 0) >= 4096 ? 4096 : $4_1;
HEAP16[$3_1 >> 1] = HEAPU16[$3_1 >> 1] + (($4_1 | 0) > 0 ? $4_1 : 0);
$3_1 = $3_1 + 2 | 0;
$1_1 = HEAPU16[$1_1 + 258 >> 1] + HEAPU16[$1_1 + 66 >> 1] << 16 >> 16;
$1_1 = ($1_1 | 0) >= 4096 ? 4096 : $1_1;
HEAP16[$3_1 >> 1] = HEAPU16[$3_1 >> 1] + (($1_1 | 0) > 0 ? $1_1 : 0);
$2_1 = $2_1 + 4 | 0;
if (($2_1 | 0) != 64) {
continue
}
break;
};
$2_1 = 0;
while (1) {
$3_1 = ($5_1 + 272 | 0) + $2_1 | 0;
$1_1 = ($5_1 + 336 | 0) + $2_1 | 0;
$4_1 = HEAPU16[$1_1 + 256 >> 1] + HEAPU16[$1_1 + 128 >> 1] << 16 >> 16;
$4_1 = ($4_1 | 0) >= 4096 ? 4096 : $4_1;
HEAP16[$3_1 >> 1] = HEAPU16[$3_1 >> 1] + (($4_1 | 0) > 0 ? $4_1 : 0);
$3_1 = $3_1 + 2 | 0;
$1_1 = HEAPU16[$1_1 + 258 >> 1] + HEAPU16[$1_1 + 130 >> 1] << 16 >> 16;
$1_1 = ($1_1 | 0) >= 4096 ? 4096 : $1_1;
HEAP16[$3_1 >> 1] = HEAPU16[$3_1 >> 1] + (($1_1 | 0) > 0 ? $1_1 : 0);
$2_1 = $2_1 + 4 | 0;
if (($2_1 | 0) != 64) {
continue
}
break;
};
$2_1 = 0;
while (1) {
$3_1 = ($5_1 + 272 | 0) + $2_1 | 0;
$1_1 = ($5_1 + 336 | 0) + $2_1 | 0;
$4_1 = HEAPU16[$1_1 + 256 >> 1] + HEAPU16[$1_1 + 192 >> 1] << 16 >> 16;
$4_1 = ($4_1 | 0) >= 4096 ? 4096 : $4_1;
HEAP16[$3_1 >> 1] = HEAPU16[$3_1 >> 1] + (($4_1 | 0) > 0 ? $4_1 : 0);
$3_1 = $3_1 + 2 | 0;
$1_1 = HEAPU16[$1_1 + 258 >> 1] + HEAPU16[$1_1 + 194 >> 1] << 16 >> 16;
$1_1 = ($1_1 | 0) >= 4096 ? 4096 : $1_1;
HEAP16[$3_1 >> 1] = HEAPU16[$3_1 >> 1] + (($1_1 | 0) > 0 ? $1_1 : 0);
$2_1 = $2_1 + 4 | 0;
if (($2_1 | 0) != 64) {
continue
}
break;
};
$14_1 = HEAP16[$6_1 + 136e3 >> 1] << 8;
$1_1 = -2048;
$3_1 = HEAP16[$5_1 + 334 >> 1];
$4_1 = HEAP16[$5_1 + 332 >> 1];
$9_1 = HEAP16[$5_1 + 330 >> 1];
$7_1 = HEAP16[$5_1 + 328 >> 1];
$8 = HEAP16[$5_1 + 326 >> 1];
$10_1 = HEAP16[$5_1 + 324 >> 1];
$12_1 = HEAP16[$5_1 + 322 >> 1];
$13_1 = HEAP16[$5_1 + 320 >> 1];
$18_1 = HEAP16[$5_1 + 318 >> 1];
$27_1 = HEAP16[$5_1 + 316 >> 1];
$29_1 = HEAP16[$5_1 + 314 >> 1];
$16_1 = HEAP16[$5_1 + 312 >> 1];
$17_1 = HEAP16[$5_1 + 310 >> 1];
$22_1 = HEAP16[$5_1 + 308 >> 1];
$26_1 = HEAP16[$5_1 + 306 >> 1];
$19_1 = HEAP16[$5_1 + 304 >> 1];
$23_1 = HEAP16[$5_1 + 302 >> 1];
$28_1 = HEAP16[$5_1 + 300 >> 1];
$20_1 = HEAP16[$5_1 + 298 >> 1];
$25_1 = HEAP16[$5_1 + 296 >> 1];
$24_1 = HEAP16[$5_1 + 294 >> 1];
$21_1 = HEAP16[$5_1 + 292 >> 1];
$30_1 = HEAP16[$5_1 + 290 >> 1];
$31_1 = HEAP16[$5_1 + 288 >> 1];
$33_1 = HEAP16[$5_1 + 286 >> 1];
$34_1 = HEAP16[$5_1 + 284 >> 1];
$35_1 = HEAP16[$5_1 + 282 >> 1];
$36_1 = HEAP16[$5_1 + 280 >> 1];
$37_1 = HEAP16[$5_1 + 278 >> 1];
$38_1 = HEAP16[$5_1 + 276 >> 1];
$39_1 = HEAP16[$5_1 + 274 >> 1];
$40_1 = HEAP16[$5_1 + 272 >> 1];
$11_1 = 0;
while (1) {
$41_1 = $14_1;
$2_1 = $1_1 + $6_1 | 0;
$14_1 = Math_imul($3_1, HEAP16[$2_1 + 135934 >> 1]);
$45_1 = Math_imul($4_1, HEAP16[$2_1 + 135932 >> 1]);
$47_1 = Math_imul($9_1, HEAP16[$2_1 + 135930 >> 1]);
$48_1 = Math_imul($7_1, HEAP16[$2_1 + 135928 >> 1]);
$49_1 = Math_imul($8, HEAP16[$2_1 + 135926 >> 1]);
$50_1 = Math_imul($10_1, HEAP16[$2_1 + 135924 >> 1]);
$51_1 = Math_imul($12_1, HEAP16[$2_1 + 135922 >> 1]);
$52_1 = Math_imul($13_1, HEAP16[$2_1 + 135920 >> 1]);
$53_1 = Math_imul($18_1, HEAP16[$2_1 + 135918 >> 1]);
$54_1 = Math_imul($27_1, HEAP16[$2_1 + 135916 >> 1]);
$55_1 = Math_imul($29_1, HEAP16[$2_1 + 135914 >> 1]);
$56_1 = Math_imul($16_1, HEAP16[$2_1 + 135912 >> 1]);
$57_1 = Math_imul($17_1, HEAP16[$2_1 + 135910 >> 1]);
$58_1 = Math_imul($22_1, HEAP16[$2_1 + 135908 >> 1]);
$59_1 = Math_imul($26_1, HEAP16[$2_1 + 135906 >> 1]);
$60_1 = Math_imul($19_1, HEAP16[$2_1 + 135904 >> 1]);
$61_1 = Math_imul($23_1, HEAP16[$2_1 + 135902 >> 1]);
$62_1 = Math_imul($28_1, HEAP16[$2_1 + 135900 >> 1]);
$63_1 = Math_imul($20_1, HEAP16[$2_1 + 135898 >> 1]);
$64_1 = Math_imul($25_1, HEAP16[$2_1 + 135896 >> 1]);
$65_1 = Math_imul($24_1, HEAP16[$2_1 + 135894 >> 1]);
$66_1 = Math_imul($21_1, HEAP16[$2_1 + 135892 >> 1]);
$67_1 = Math_imul($30_1, HEAP16[$2_1 + 135890 >> 1]);
$68_1 = Math_imul($31_1, HEAP16[$2_1 + 135888 >> 1]);
$69_1 = Math_imul($33_1, HEAP16[$2_1 + 135886 >> 1]);
$70_1 = Math_imul($34_1, HEAP16[$2_1 + 135884 >> 1]);
$71_1 = Math_imul($35_1, HEAP16[$2_1 + 135882 >> 1]);
$72_1 = Math_imul($36_1, HEAP16[$2_1 + 135880 >> 1]);
$73_1 = Math_imul($37_1, HEAP16[$2_1 + 135878 >> 1]);
$74_1 = Math_imul($38_1, HEAP16[$2_1 + 135876 >> 1]);
$75_1 = Math_imul($39_1, HEAP16[$2_1 + 135874 >> 1]);
$76_1 = Math_imul($40_1, HEAP16[$2_1 + 135872 >> 1]);
$2_1 = $6_1 + $11_1 | 0;
$14_1 = ($14_1 + ($45_1 + ($47_1 + ($48_1 + ($49_1 + ($50_1 + ($51_1 + ($52_1 + ($53_1 + ($54_1 + ($55_1 + ($56_1 + ($57_1 + ($58_1 + ($59_1 + ($60_1 + ($61_1 + ($62_1 + ($63_1 + ($64_1 + ($65_1 + ($66_1 + ($67_1 + ($68_1 + ($69_1 + ($70_1 + ($71_1 + ($72_1 + ($73_1 + ($74_1 + ($75_1 + ($76_1 + (HEAP16[$2_1 + 135872 >> 1] << 8) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) | 0) / 256 | 0;
$14_1 = ($14_1 | 0) >= 4096 ? 4096 : $14_1;
$14_1 = $41_1 + Math_imul(($14_1 | 0) > 0 ? $14_1 : 0, HEAP16[$2_1 + 135936 >> 1]) | 0;
$11_1 = $11_1 + 2 | 0;
$1_1 = $1_1 - -64 | 0;
if ($1_1) {
continue
}
break;
};
$11_1 = ($14_1 | 0) / -256 | 0;
break block4;
}
$32_1 = HEAP32[$0 >> 2];
$18_1 = HEAPU8[$15_1 + 250 | 0];
if ($18_1) {
$1_1 = HEAPU8[$15_1 + 237 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$2_1 = $1_1 & 252;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$3_1 = 4 << $1_1;
$8 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 4 >>> 32 - $1_1;
$8 = 4 << $1_1;
}
$2_1 = $3_1;
$1_1 = HEAPU8[$15_1 + 236 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 4 << $1_1;
$10_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 4 >>> 32 - $1_1;
$10_1 = 4 << $1_1;
}
$4_1 = $3_1;
$1_1 = HEAPU8[$15_1 + 235 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 2 << $1_1;
$11_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 2 >>> 32 - $1_1;
$11_1 = 2 << $1_1;
}
$9_1 = $3_1;
$1_1 = HEAPU8[$15_1 + 234 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 2 << $1_1;
$12_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 2 >>> 32 - $1_1;
$12_1 = 2 << $1_1;
}
$6_1 = $3_1;
$1_1 = HEAPU8[$15_1 + 232 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $1_1;
$7_1 = 0;
} else {
$7_1 = 1 << $1_1;
$3_1 = $7_1 - 1 & 1 >>> 32 - $1_1;
}
$13_1 = $7_1;
$7_1 = $3_1;
$1_1 = HEAPU8[$15_1 + 233 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
$16_1 = $13_1;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $1_1;
$13_1 = 0;
} else {
$13_1 = 1 << $1_1;
$3_1 = $13_1 - 1 & 1 >>> 32 - $1_1;
}
$8 = $16_1 | $13_1 | $12_1 | $11_1 | $10_1 | $8;
$2_1 = $3_1 | $7_1 | $6_1 | $9_1 | $4_1 | $2_1;
$1_1 = HEAPU8[$15_1 + 238 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 8 << $1_1;
$1_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 8 >>> 32 - $1_1;
$1_1 = 8 << $1_1;
}
$4_1 = $1_1 | $8;
$2_1 = $2_1 | $3_1;
$1_1 = HEAPU8[$15_1 + 239 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 8 << $1_1;
$1_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 8 >>> 32 - $1_1;
$1_1 = 8 << $1_1;
}
$10_1 = $1_1 | $4_1;
$13_1 = $2_1 | $3_1;
$1_1 = $15_1 + 160 | 0;
$12_1 = $18_1;
$9_1 = 0;
$7_1 = 0;
$11_1 = 0;
while (1) {
$2_1 = HEAPU8[$1_1 | 0];
$3_1 = $2_1 & 3;
$4_1 = $3_1;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 286331153 << $3_1;
$4_1 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & 286331153 >>> 32 - $4_1;
$4_1 = 286331153 << $4_1;
$3_1 = $3_1 | $4_1;
}
$6_1 = $4_1;
$4_1 = $3_1;
$8 = $6_1;
$6_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$3_1 = -1 << $6_1;
$6_1 = 0;
} else {
$3_1 = (1 << $6_1) - 1 & -1 >>> 32 - $6_1;
$6_1 = -1 << $6_1;
$3_1 = $3_1 | $6_1;
}
$19_1 = (($9_1 & ($8 & ($6_1 ^ -1)) | $7_1 & (($3_1 ^ -1) & $4_1)) != 0) + $19_1 | 0;
$23_1 = (($9_1 & $10_1 | $7_1 & $13_1) != 0) + $23_1 | 0;
$26_1 = ($26_1 - ($2_1 >>> 2 | 0) | 0) + 13 | 0;
$1_1 = $1_1 + 1 | 0;
$3_1 = $11_1 & 255;
if ($3_1) {
block8 : {
if (HEAPU8[$32_1 + 4 | 0] == 1) {
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 16 << $4_1;
$8 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & 16 >>> 32 - $4_1;
$8 = 16 << $4_1;
}
break block8;
}
$3_1 = (($11_1 & 252) >>> 2 | 0) + 1 | 0;
$3_1 = $3_1 << 2;
$4_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 15 << $4_1;
$8 = 0;
} else {
$3_1 = (1 << $4_1) - 1 & 15 >>> 32 - $4_1;
$8 = 15 << $4_1;
}
}
$4_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$3_1 = $3_1 >>> $4_1 | 0
} else {
$3_1 = ((1 << $4_1) - 1 & $3_1) << 32 - $4_1 | $8 >>> $4_1
}
$3_1 = $3_1 & 1;
} else {
$3_1 = 0
}
$28_1 = $3_1 + $28_1 | 0;
$4_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $4_1;
$6_1 = 0;
} else {
$6_1 = 1 << $4_1;
$3_1 = $6_1 - 1 & 1 >>> 32 - $4_1;
}
$9_1 = $6_1 | $9_1;
$7_1 = $3_1 | $7_1;
$11_1 = $2_1;
$12_1 = $12_1 - 1 | 0;
if ($12_1) {
continue
}
break;
};
}
$33_1 = $15_1 + 240 | 0;
$9_1 = $15_1;
$12_1 = 0;
$7_1 = 0;
$13_1 = 0;
while (1) {
$31_1 = HEAPU8[$22_1 + $33_1 | 0];
if ($31_1) {
$2_1 = HEAPU8[($22_1 << 4) + $15_1 | 0];
$27_1 = 13 - ($2_1 >>> 2 | 0) | 0;
$11_1 = 0;
if (($31_1 | 0) != 1) {
$14_1 = $31_1 - 1 | 0;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $1_1;
$2_1 = 0;
} else {
$2_1 = 1 << $1_1;
$3_1 = $2_1 - 1 & 1 >>> 32 - $1_1;
}
$6_1 = $2_1;
$4_1 = $3_1;
$34_1 = HEAP8[$32_1 + 4 | 0] & 1;
$2_1 = $9_1;
$1_1 = $27_1;
while (1) {
$29_1 = $2_1 + 1 | 0;
$16_1 = HEAPU8[$29_1 | 0];
$30_1 = $16_1;
block12 : {
if ($34_1) {
$8 = $16_1 & 31;
if (($16_1 & 63) >>> 0 >= 32) {
$3_1 = 16 << $8;
$10_1 = 0;
} else {
$3_1 = (1 << $8) - 1 & 16 >>> 32 - $8;
$10_1 = 16 << $8;
}
$17_1 = ($16_1 & 252) >>> 2 | 0;
break block12;
}
$17_1 = $16_1 >>> 2 & 63;
$3_1 = $17_1 + 1 | 0;
$3_1 = $3_1 << 2;
$8 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 15 << $8;
$10_1 = 0;
} else {
$3_1 = (1 << $8) - 1 & 15 >>> 32 - $8;
$10_1 = 15 << $8;
}
}
$8 = $3_1;
$3_1 = $10_1;
$10_1 = HEAPU8[$2_1 | 0];
$2_1 = $10_1 & 31;
if (($10_1 & 63) >>> 0 >= 32) {
$2_1 = $8 >>> $2_1 | 0
} else {
$2_1 = ((1 << $2_1) - 1 & $8) << 32 - $2_1 | $3_1 >>> $2_1
}
$8 = !($2_1 & 1);
$3_1 = $16_1 & 3;
$2_1 = $3_1;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 286331153 << $3_1;
$2_1 = 0;
} else {
$3_1 = (1 << $2_1) - 1 & 286331153 >>> 32 - $2_1;
$2_1 = 286331153 << $2_1;
$3_1 = $3_1 | $2_1;
}
$10_1 = $2_1;
$2_1 = $3_1;
$16_1 = $7_1;
$7_1 = $30_1 & 31;
if (($30_1 & 63) >>> 0 >= 32) {
$3_1 = -1 << $7_1;
$7_1 = 0;
} else {
$3_1 = (1 << $7_1) - 1 & -1 >>> 32 - $7_1;
$7_1 = -1 << $7_1;
$3_1 = $3_1 | $7_1;
}
$7_1 = $16_1 + (($6_1 & (($7_1 ^ -1) & $10_1) | $4_1 & (($3_1 ^ -1) & $2_1)) != 0 & $8) | 0;
$2_1 = $30_1 & 31;
if (($30_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $2_1;
$10_1 = 0;
} else {
$10_1 = 1 << $2_1;
$3_1 = $10_1 - 1 & 1 >>> 32 - $2_1;
}
$6_1 = $10_1 | $6_1;
$4_1 = $3_1 | $4_1;
$13_1 = $8 + $13_1 | 0;
$11_1 = $8 | $11_1;
$12_1 = ($8 ? $1_1 : 0) + $12_1 | 0;
$2_1 = $29_1;
$1_1 = ($1_1 - $17_1 | 0) + 13 | 0;
$14_1 = $14_1 - 1 | 0;
if ($14_1) {
continue
}
break;
};
}
$24_1 = $24_1 + $31_1 | 0;
$21_1 = $21_1 + 1 | 0;
$25_1 = $25_1 + $27_1 | 0;
$20_1 = $11_1 + $20_1 | 0;
}
$9_1 = $9_1 + 16 | 0;
$22_1 = $22_1 + 1 | 0;
if (($22_1 | 0) != 10) {
continue
}
break;
};
$11_1 = ((((((((((Math_imul(HEAP16[$0 + 610 >> 1], $26_1) + Math_imul($18_1, HEAP16[$0 + 608 >> 1]) | 0) + Math_imul(HEAP16[$0 + 612 >> 1], $19_1) | 0) + Math_imul(HEAP16[$0 + 614 >> 1], $23_1) | 0) + Math_imul(HEAP16[$0 + 616 >> 1], $28_1) | 0) + Math_imul(HEAP16[$0 + 618 >> 1], $21_1) | 0) + Math_imul(HEAP16[$0 + 620 >> 1], $24_1) | 0) + Math_imul(HEAP16[$0 + 622 >> 1], $25_1) | 0) + Math_imul(HEAP16[$0 + 624 >> 1], $13_1) | 0) + Math_imul(HEAP16[$0 + 626 >> 1], $7_1) | 0) + Math_imul(HEAP16[$0 + 628 >> 1], $20_1) | 0) + Math_imul(HEAP16[$0 + 630 >> 1], $12_1) | 0;
if (!$18_1) {
break block4
}
$14_1 = $18_1 & 3;
$1_1 = $0 + 632 | 0;
block14 : {
if ($18_1 >>> 0 < 4) {
$7_1 = 0;
break block14;
}
$2_1 = $15_1 + 160 | 0;
$7_1 = $18_1 & 252;
$12_1 = $7_1;
while (1) {
$11_1 = HEAP16[$1_1 + (HEAPU8[$2_1 + 3 | 0] << 1) >> 1] + (HEAP16[$1_1 + (HEAPU8[$2_1 + 2 | 0] << 1) >> 1] + (HEAP16[$1_1 + (HEAPU8[$2_1 + 1 | 0] << 1) >> 1] + (HEAP16[$1_1 + (HEAPU8[$2_1 | 0] << 1) >> 1] + $11_1 | 0) | 0) | 0) | 0;
$2_1 = $2_1 + 4 | 0;
$12_1 = $12_1 - 4 | 0;
if ($12_1) {
continue
}
break;
};
}
if (!$14_1) {
break block4
}
$2_1 = ((Math_imul($42_1, 276) + $7_1 | 0) + $43_1 | 0) - 116 | 0;
while (1) {
$11_1 = HEAP16[$1_1 + (HEAPU8[$2_1 | 0] << 1) >> 1] + $11_1 | 0;
$2_1 = $2_1 + 1 | 0;
$14_1 = $14_1 - 1 | 0;
if ($14_1) {
continue
}
break;
};
}
HEAP32[$15_1 + 260 >> 2] = $11_1;
$7_1 = 0;
$6_1 = HEAP32[$0 + 36 >> 2];
block15 : {
if (!$6_1) {
break block15
}
if (!HEAPU8[$15_1 + 251 | 0]) {
break block15
}
$3_1 = HEAPU8[$15_1 + 250 | 0];
block17 : {
if (!$3_1) {
$9_1 = 0;
break block17;
}
$1_1 = $3_1 & 3;
block19 : {
if ($3_1 >>> 0 < 4) {
$12_1 = 0;
$9_1 = 0;
break block19;
}
$2_1 = $15_1 + 160 | 0;
$9_1 = 0;
$12_1 = $3_1 & 252;
$11_1 = $12_1;
while (1) {
$3_1 = __wasm_i64_mul($9_1, $7_1, 67, 0);
$9_1 = HEAPU8[$2_1 | 0];
$4_1 = $3_1 + $9_1 | 0;
$3_1 = i64toi32_i32$HIGH_BITS;
$3_1 = __wasm_i64_mul($4_1, $4_1 >>> 0 < $9_1 >>> 0 ? $3_1 + 1 | 0 : $3_1, 67, 0);
$9_1 = HEAPU8[$2_1 + 1 | 0];
$4_1 = $3_1 + $9_1 | 0;
$3_1 = i64toi32_i32$HIGH_BITS;
$3_1 = __wasm_i64_mul($4_1, $4_1 >>> 0 < $9_1 >>> 0 ? $3_1 + 1 | 0 : $3_1, 67, 0);
$9_1 = HEAPU8[$2_1 + 2 | 0];
$4_1 = $3_1 + $9_1 | 0;
$3_1 = i64toi32_i32$HIGH_BITS;
$3_1 = __wasm_i64_mul($4_1, $4_1 >>> 0 < $9_1 >>> 0 ? $3_1 + 1 | 0 : $3_1, 67, 0);
$4_1 = HEAPU8[$2_1 + 3 | 0];
$9_1 = $3_1 + $4_1 | 0;
$3_1 = i64toi32_i32$HIGH_BITS;
$7_1 = $4_1 >>> 0 > $9_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$2_1 = $2_1 + 4 | 0;
$11_1 = $11_1 - 4 | 0;
if ($11_1) {
continue
}
break;
};
}
if (!$1_1) {
break block17
}
$2_1 = ((Math_imul($42_1, 276) + $12_1 | 0) + $43_1 | 0) - 116 | 0;
while (1) {
$3_1 = __wasm_i64_mul($9_1, $7_1, 67, 0);
$4_1 = HEAPU8[$2_1 | 0];
$9_1 = $3_1 + $4_1 | 0;
$3_1 = i64toi32_i32$HIGH_BITS;
$7_1 = $4_1 >>> 0 > $9_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$2_1 = $2_1 + 1 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue
}
break;
};
}
$4_1 = HEAP32[$0 + 812 >> 2];
$1_1 = __wasm_i64_mul($9_1 ^ (($7_1 & 2147483647) << 1 | $9_1 >>> 31), $7_1 ^ $7_1 >>> 31, 2135587861, -1640531527);
$2_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $2_1 >>> 29 | 0;
$1_1 = __wasm_i64_mul($1_1 ^ (($2_1 & 536870911) << 3 | $1_1 >>> 29), $2_1 ^ $3_1, 484763065, -1084733587);
$2_1 = (($1_1 ^ i64toi32_i32$HIGH_BITS) & $4_1) + $0 | 0;
$1_1 = HEAPU8[$2_1 + 816 | 0];
$1_1 = (($1_1 | 0) != 255) + $1_1 | 0;
HEAP8[$2_1 + 816 | 0] = $1_1;
$7_1 = Math_imul($6_1, $1_1 & 255);
}
HEAP32[$15_1 + 268 >> 2] = $7_1;
$12_1 = 4;
$1_1 = HEAP32[$0 + 8 >> 2];
$2_1 = HEAP32[$1_1 >> 2];
$3_1 = HEAP32[$1_1 + 4 >> 2];
$4_1 = HEAP32[$1_1 + 12 >> 2];
if (($3_1 | 0) == ($4_1 | 0) & HEAPU32[$1_1 + 8 >> 2] <= $2_1 >>> 0 | $3_1 >>> 0 > $4_1 >>> 0) {
break block1
}
$2_1 = $2_1 + 1 | 0;
$3_1 = $2_1 ? $3_1 : $3_1 + 1 | 0;
HEAP32[$1_1 >> 2] = $2_1;
HEAP32[$1_1 + 4 >> 2] = $3_1;
block20 : {
if (HEAPU8[$5_1 + 270 | 0] | HEAPU8[$5_1 + 271 | 0]) {
break block20
}
$13_1 = $5_1 + 21 | 0;
$3_1 = $5_1 + 260 | 0;
$12_1 = 0;
while (1) {
$1_1 = HEAPU8[$3_1 + $12_1 | 0];
if ($1_1 >>> 0 >= 2) {
$14_1 = $1_1 - 1 | 0;
$1_1 = HEAPU8[($5_1 + 20 | 0) + ($12_1 << 4) | 0];
$2_1 = $13_1;
while (1) {
$4_1 = $1_1 & 252;
$1_1 = HEAPU8[$2_1 | 0];
if ($1_1 >>> 2 >>> 0 > $4_1 >>> 2 >>> 0) {
break block20
}
$2_1 = $2_1 + 1 | 0;
$14_1 = $14_1 - 1 | 0;
if ($14_1) {
continue
}
break;
};
}
$13_1 = $13_1 + 16 | 0;
$12_1 = $12_1 + 1 | 0;
if (($12_1 | 0) != 10) {
continue
}
break;
};
HEAP32[$0 + 808 >> 2] = $44_1;
$12_1 = 1;
break block1;
}
$14_1 = HEAP32[$0 + 32 >> 2];
$1_1 = (HEAP32[$15_1 + 260 >> 2] + Math_imul($14_1, HEAP32[$15_1 + 264 >> 2]) | 0) + $7_1 | 0;
$2_1 = HEAP32[$0 + 744 >> 2] + Math_imul(HEAP32[$0 + 808 >> 2], 276) | 0;
if (($1_1 | 0) < ((Math_imul($14_1, HEAP32[$2_1 + 264 >> 2]) + HEAP32[$2_1 + 260 >> 2] | 0) + HEAP32[$2_1 + 268 >> 2] | 0)) {
HEAP32[$0 + 808 >> 2] = $44_1
}
block36 : {
if (($46_1 | 0) == 2) {
HEAP32[$5_1 + 664 >> 2] = $32_1;
$22_1 = $2($5_1 + 664 | 4, $5_1 + 20 | 0, 252);
$1_1 = $5_1 + 928 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[$1_1 + 4 >> 2] = 0;
HEAP32[$5_1 + 920 >> 2] = 0;
HEAP32[$5_1 + 924 >> 2] = 0;
$1_1 = HEAPU8[$5_1 + 257 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$2_1 = $1_1 & 252;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$3_1 = 4 << $1_1;
$8 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 4 >>> 32 - $1_1;
$8 = 4 << $1_1;
}
$2_1 = $3_1;
$1_1 = HEAPU8[$5_1 + 256 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 4 << $1_1;
$10_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 4 >>> 32 - $1_1;
$10_1 = 4 << $1_1;
}
$4_1 = $3_1;
$1_1 = HEAPU8[$5_1 + 255 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 2 << $1_1;
$11_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 2 >>> 32 - $1_1;
$11_1 = 2 << $1_1;
}
$9_1 = $3_1;
$1_1 = HEAPU8[$5_1 + 254 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 2 << $1_1;
$12_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 2 >>> 32 - $1_1;
$12_1 = 2 << $1_1;
}
$6_1 = $3_1;
$1_1 = HEAPU8[$5_1 + 252 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $1_1;
$7_1 = 0;
} else {
$7_1 = 1 << $1_1;
$3_1 = $7_1 - 1 & 1 >>> 32 - $1_1;
}
$13_1 = $7_1;
$7_1 = $3_1;
$1_1 = HEAPU8[$5_1 + 253 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
$16_1 = $13_1;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $1_1;
$13_1 = 0;
} else {
$13_1 = 1 << $1_1;
$3_1 = $13_1 - 1 & 1 >>> 32 - $1_1;
}
$8 = $16_1 | $13_1 | $12_1 | $11_1 | $10_1 | $8;
$2_1 = $3_1 | $7_1 | $6_1 | $9_1 | $4_1 | $2_1;
$1_1 = HEAPU8[$5_1 + 258 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 8 << $1_1;
$1_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 8 >>> 32 - $1_1;
$1_1 = 8 << $1_1;
}
$4_1 = $1_1 | $8;
$2_1 = $2_1 | $3_1;
$1_1 = HEAPU8[$5_1 + 259 | 0];
$1_1 = ($1_1 << 2) + 4 | 0;
$3_1 = $1_1 & 252;
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 8 << $1_1;
$1_1 = 0;
} else {
$3_1 = (1 << $1_1) - 1 & 8 >>> 32 - $1_1;
$1_1 = 8 << $1_1;
}
HEAP32[$5_1 + 936 >> 2] = $1_1 | $4_1;
HEAP32[$5_1 + 940 >> 2] = $2_1 | $3_1;
$26_1 = $5_1 + 828 | 0;
$28_1 = $5_1 + 908 | 0;
$9_1 = 0;
$7_1 = 0;
$10_1 = 0;
$8 = 0;
label23 : while (1) {
$12_1 = $10_1;
$18_1 = $8;
$27_1 = $9_1;
$29_1 = $7_1;
$13_1 = 1;
$20_1 = HEAP32[$32_1 >> 2];
if (($20_1 | 0) > 0) {
$17_1 = 0;
$25_1 = HEAP32[$5_1 + 664 >> 2];
$13_1 = 0;
while (1) {
block35 : {
$10_1 = $17_1 + $28_1 | 0;
$2_1 = HEAPU8[$10_1 | 0];
if ($2_1) {
$24_1 = ($17_1 | 0) != 10;
while (1) {
block28 : {
if (!$24_1) {
$1_1 = HEAPU8[$5_1 + 918 | 0];
if (!$1_1) {
$6_1 = HEAP32[$5_1 + 920 >> 2] | 1;
$4_1 = HEAP32[$5_1 + 924 >> 2];
$11_1 = 0;
break block28;
}
$2_1 = HEAP32[$5_1 + 924 >> 2];
$9_1 = ($1_1 + $26_1 | 0) - 1 | 0;
$3_1 = HEAPU8[$9_1 | 0];
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $1_1;
$4_1 = 0;
} else {
$4_1 = 1 << $1_1;
$3_1 = $4_1 - 1 & 1 >>> 32 - $1_1;
}
$6_1 = $4_1 | HEAP32[$5_1 + 920 >> 2];
$1_1 = $2_1 | $3_1;
$4_1 = $1_1;
HEAP32[$5_1 + 920 >> 2] = $6_1;
HEAP32[$5_1 + 924 >> 2] = $1_1;
$11_1 = HEAPU8[$9_1 | 0];
break block28;
}
$4_1 = HEAP32[$5_1 + 924 >> 2];
$1_1 = $2_1 & 255;
$2_1 = $22_1 + ($17_1 << 4) | 0;
$3_1 = HEAPU8[($1_1 + $2_1 | 0) - 1 | 0];
$1_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $1_1;
$9_1 = 0;
} else {
$9_1 = 1 << $1_1;
$3_1 = $9_1 - 1 & 1 >>> 32 - $1_1;
}
$6_1 = $9_1 | HEAP32[$5_1 + 920 >> 2];
$1_1 = $3_1 | $4_1;
$4_1 = $1_1;
HEAP32[$5_1 + 920 >> 2] = $6_1;
HEAP32[$5_1 + 924 >> 2] = $1_1;
$1_1 = HEAPU8[$10_1 | 0];
$11_1 = 0;
if (!$1_1) {
break block28
}
$11_1 = HEAPU8[($1_1 + $2_1 | 0) - 1 | 0];
}
$19_1 = $11_1 & 255;
$2_1 = $19_1;
$1_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $1_1;
$2_1 = 0;
} else {
$2_1 = 1 << $1_1;
$3_1 = $2_1 - 1 & 1 >>> 32 - $1_1;
}
$21_1 = $2_1;
$7_1 = $21_1 | HEAP32[$5_1 + 928 >> 2];
$2_1 = $3_1;
$1_1 = $3_1 | HEAP32[$5_1 + 932 >> 2];
$16_1 = $1_1;
HEAP32[$5_1 + 928 >> 2] = $7_1;
HEAP32[$5_1 + 932 >> 2] = $1_1;
$23_1 = HEAP8[$25_1 + 4 | 0] & 1;
while (1) {
$9_1 = $4_1;
$1_1 = $6_1;
if (!$23_1) {
$3_1 = $4_1 >>> 2 | 0;
$4_1 = $1_1 | (($4_1 & 3) << 30 | $1_1 >>> 2);
$6_1 = $3_1 | $9_1;
$3_1 = $6_1 >>> 1 | 0;
$6_1 = __wasm_i64_mul(($4_1 | (($6_1 & 1) << 31 | $4_1 >>> 1)) & 286331153, ($3_1 | $6_1) & 286331153, 15, 0);
$4_1 = i64toi32_i32$HIGH_BITS;
}
$8 = $7_1 & (($4_1 & 15) << 28 | $6_1 >>> 4);
$6_1 = $1_1 | $8;
$3_1 = $16_1 & $4_1 >>> 4;
$4_1 = $9_1 | $3_1;
if (($1_1 ^ -1) & $8 | ($9_1 ^ -1) & $3_1) {
continue
}
break;
};
HEAP32[$5_1 + 920 >> 2] = $1_1;
HEAP32[$5_1 + 924 >> 2] = $9_1;
$4_1 = HEAP32[$5_1 + 940 >> 2];
$6_1 = HEAP32[$5_1 + 936 >> 2];
$8 = $7_1 & $6_1;
$3_1 = ($16_1 & $4_1) << 4 | $8 >>> 28;
$8 = $8 << 4;
if ($8 & ($6_1 ^ -1) | ($4_1 ^ -1) & $3_1) {
while (1) {
$4_1 = $3_1 | $4_1;
$6_1 = $6_1 | $8;
$8 = $7_1 & $6_1;
$3_1 = ($16_1 & $4_1) << 4 | $8 >>> 28;
$8 = $8 << 4;
if ($8 & ($6_1 ^ -1) | ($4_1 ^ -1) & $3_1) {
continue
}
break;
};
HEAP32[$5_1 + 936 >> 2] = $6_1;
HEAP32[$5_1 + 940 >> 2] = $4_1;
}
if (!($6_1 & $21_1 | $2_1 & $4_1)) {
block34 : {
if ($23_1) {
$2_1 = $19_1 & 31;
if (($19_1 & 63) >>> 0 >= 32) {
$3_1 = 16 << $2_1;
$6_1 = 0;
} else {
$3_1 = (1 << $2_1) - 1 & 16 >>> 32 - $2_1;
$6_1 = 16 << $2_1;
}
break block34;
}
$2_1 = (($11_1 & 252) >>> 2 | 0) + 1 | 0;
$3_1 = $2_1 << 2;
$2_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 15 << $2_1;
$6_1 = 0;
} else {
$3_1 = (1 << $2_1) - 1 & 15 >>> 32 - $2_1;
$6_1 = 15 << $2_1;
}
}
if (!($1_1 & $6_1 | $3_1 & $9_1)) {
break block35
}
}
$2_1 = HEAPU8[$10_1 | 0] - 1 | 0;
HEAP8[$10_1 | 0] = $2_1;
$13_1 = 1;
if ($2_1 & 255) {
continue
}
break;
};
}
HEAP8[$15_1 + 272 | 0] = 0;
$1_1 = HEAP32[$15_1 + 268 >> 2] + (HEAP32[$15_1 + 260 >> 2] + Math_imul($14_1, HEAP32[$15_1 + 264 >> 2]) | 0) | 0;
break block36;
}
$17_1 = $17_1 + 1 | 0;
if (($20_1 | 0) != ($17_1 | 0)) {
continue
}
break;
};
$13_1 = $13_1 ^ 1;
}
while (1) {
$11_1 = HEAPU8[$5_1 + 918 | 0];
block38 : {
if (!$11_1) {
$10_1 = HEAP32[$5_1 + 936 >> 2];
$8 = HEAP32[$5_1 + 940 >> 2];
$9_1 = HEAP32[$5_1 + 920 >> 2];
$7_1 = HEAP32[$5_1 + 924 >> 2];
break block38;
}
$23_1 = HEAP32[$5_1 + 664 >> 2];
$1_1 = HEAP32[$5_1 + 928 >> 2];
$16_1 = HEAP32[$5_1 + 932 >> 2];
$9_1 = HEAP32[$5_1 + 920 >> 2];
$7_1 = HEAP32[$5_1 + 924 >> 2];
$10_1 = HEAP32[$5_1 + 936 >> 2];
$8 = HEAP32[$5_1 + 940 >> 2];
while (1) {
$17_1 = HEAPU8[($11_1 + $26_1 | 0) - 1 | 0];
$19_1 = $17_1;
$3_1 = $17_1;
$2_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 1 << $2_1;
$4_1 = 0;
} else {
$4_1 = 1 << $2_1;
$3_1 = $4_1 - 1 & 1 >>> 32 - $2_1;
}
$20_1 = $4_1;
$1_1 = $1_1 | $20_1;
$2_1 = $3_1;
$3_1 = $16_1 | $3_1;
$16_1 = $3_1;
HEAP32[$5_1 + 928 >> 2] = $1_1;
HEAP32[$5_1 + 932 >> 2] = $3_1;
$25_1 = HEAPU8[$23_1 + 4 | 0];
$6_1 = $9_1;
$4_1 = $7_1;
while (1) {
$7_1 = $4_1;
$9_1 = $6_1;
$24_1 = $25_1 & 1;
if (!$24_1) {
$3_1 = $4_1 >>> 2 | 0;
$4_1 = $6_1 | (($4_1 & 3) << 30 | $6_1 >>> 2);
$6_1 = $3_1 | $7_1;
$3_1 = $6_1 >>> 1 | 0;
$6_1 = __wasm_i64_mul(($4_1 | (($6_1 & 1) << 31 | $4_1 >>> 1)) & 286331153, ($3_1 | $6_1) & 286331153, 15, 0);
$4_1 = i64toi32_i32$HIGH_BITS;
}
$21_1 = $1_1 & (($4_1 & 15) << 28 | $6_1 >>> 4);
$6_1 = $9_1 | $21_1;
$3_1 = $16_1 & $4_1 >>> 4;
$4_1 = $7_1 | $3_1;
if (($9_1 ^ -1) & $21_1 | ($7_1 ^ -1) & $3_1) {
continue
}
break;
};
HEAP32[$5_1 + 920 >> 2] = $9_1;
HEAP32[$5_1 + 924 >> 2] = $7_1;
$4_1 = $1_1 & $10_1;
$6_1 = $4_1 << 4;
$4_1 = ($8 & $16_1) << 4 | $4_1 >>> 28;
if ($6_1 & ($10_1 ^ -1) | $4_1 & ($8 ^ -1)) {
while (1) {
$8 = $4_1 | $8;
$3_1 = $16_1 & $8;
$10_1 = $6_1 | $10_1;
$4_1 = $1_1 & $10_1;
$6_1 = $4_1 << 4;
$4_1 = $3_1 << 4 | $4_1 >>> 28;
if ($6_1 & ($10_1 ^ -1) | $4_1 & ($8 ^ -1)) {
continue
}
break;
};
HEAP32[$5_1 + 936 >> 2] = $10_1;
HEAP32[$5_1 + 940 >> 2] = $8;
}
if (!($10_1 & $20_1 | $2_1 & $8)) {
block43 : {
if ($24_1) {
$2_1 = $19_1 & 31;
if (($19_1 & 63) >>> 0 >= 32) {
$3_1 = 16 << $2_1;
$6_1 = 0;
} else {
$3_1 = (1 << $2_1) - 1 & 16 >>> 32 - $2_1;
$6_1 = 16 << $2_1;
}
break block43;
}
$2_1 = (($17_1 & 252) >>> 2 | 0) + 1 | 0;
$3_1 = $2_1 << 2;
$2_1 = $3_1 & 31;
if (($3_1 & 63) >>> 0 >= 32) {
$3_1 = 15 << $2_1;
$6_1 = 0;
} else {
$3_1 = (1 << $2_1) - 1 & 15 >>> 32 - $2_1;
$6_1 = 15 << $2_1;
}
}
if (!($6_1 & $9_1 | $3_1 & $7_1)) {
break block38
}
}
$11_1 = $11_1 - 1 | 0;
HEAP8[$5_1 + 918 | 0] = $11_1;
if ($11_1 & 255) {
continue
}
break;
};
}
if (!(($9_1 | 0) == ($27_1 | 0) & ($7_1 | 0) == ($29_1 | 0) & $13_1)) {
continue label23
}
if (($10_1 | 0) != ($12_1 | 0) | ($8 | 0) != ($18_1 | 0)) {
continue label23
}
if (HEAPU8[$5_1 + 919 | 0]) {
HEAP8[$5_1 + 338 | 0] = 1;
$1_1 = $5_1 + 12 | 0;
HEAP8[$1_1 + 2 | 0] = 1;
HEAP8[$5_1 + 336 | 0] = 12;
HEAP8[$5_1 + 337 | 0] = 10;
HEAP16[$5_1 + 12 >> 1] = 2572;
$78($32_1, $22_1, $1_1);
continue;
}
break;
};
break;
};
HEAP8[$15_1 + 272 | 0] = 1;
$12_1 = 0;
break block1;
}
HEAP8[$15_1 + 272 | 0] = 0;
}
$2_1 = HEAP32[$0 + 788 >> 2];
HEAP32[$0 + 788 >> 2] = $2_1 + 1;
$12_1 = 0;
$3_1 = $1_1;
$4_1 = 0 - $42_1 | 0;
$9_1 = HEAP32[$0 + 780 >> 2];
$1_1 = 0;
block45 : {
if (!$2_1) {
break block45
}
while (1) {
$6_1 = $2_1 - 1 | 0;
$1_1 = $6_1 >>> 1 | 0;
$7_1 = $9_1 + ($1_1 << 3) | 0;
$0 = HEAP32[$7_1 >> 2];
$7_1 = HEAP32[$7_1 + 4 >> 2];
if (($3_1 | 0) < ($7_1 | 0)) {
$10_1 = 1
} else {
$10_1 = ($3_1 | 0) <= ($7_1 | 0) & $0 >>> 0 > $4_1 >>> 0
}
if (!$10_1) {
$1_1 = $2_1;
break block45;
}
$2_1 = $9_1 + ($2_1 << 3) | 0;
HEAP32[$2_1 >> 2] = $0;
HEAP32[$2_1 + 4 >> 2] = $7_1;
$2_1 = $1_1;
if ($6_1 >>> 0 > 1) {
continue
}
break;
};
}
$0 = $9_1 + ($1_1 << 3) | 0;
HEAP32[$0 >> 2] = $4_1;
HEAP32[$0 + 4 >> 2] = $3_1;
}
global$0 = $5_1 + 2016 | 0;
return $12_1;
}

function _ZN17compiler_builtins3int4udiv10divmod_u6417h6026910b5ed08e40E($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
label$1 : {
label$2 : {
label$3 : {
label$4 : {
label$5 : {
label$6 : {
label$7 : {
label$8 : {
label$9 : {
label$11 : {
if ($1_1) {
$6_1 = $2_1;
if (!$2_1) {
break label$11
}
if (!$3_1) {
break label$9
}
$2_1 = Math_clz32($3_1) - Math_clz32($1_1) | 0;
if ($2_1 >>> 0 <= 31) {
break label$8
}
break label$2;
}
if (($3_1 | 0) == 1 | $3_1 >>> 0 > 1) {
break label$2
}
$1_1 = $0;
$0 = ($0 >>> 0) / ($2_1 >>> 0) | 0;
__wasm_intrinsics_temp_i64 = $1_1 - Math_imul($0, $2_1) | 0;
__wasm_intrinsics_temp_i64$hi = 0;
i64toi32_i32$HIGH_BITS = 0;
return $0;
}
if (!$0) {
break label$7
}
if (!$3_1) {
break label$6
}
$2_1 = $3_1 - 1 | 0;
if ($2_1 & $3_1) {
break label$6
}
__wasm_intrinsics_temp_i64 = $0;
__wasm_intrinsics_temp_i64$hi = $1_1 & $2_1;
i64toi32_i32$HIGH_BITS = 0;
if ($3_1) {
$0 = 31 - Math_clz32($2_1 ^ $3_1) | 0
} else {
$0 = 32
}
return $1_1 >>> $0 | 0;
}
$2_1 = $6_1 - 1 | 0;
if (!($2_1 & $6_1)) {
break label$5
}
$7_1 = (Math_clz32($6_1) + 33 | 0) - Math_clz32($1_1) | 0;
$5_1 = 0 - $7_1 | 0;
break label$3;
}
$7_1 = $2_1 + 1 | 0;
$5_1 = 63 - $2_1 | 0;
break label$3;
}
__wasm_intrinsics_temp_i64 = 0;
$0 = ($1_1 >>> 0) / ($3_1 >>> 0) | 0;
__wasm_intrinsics_temp_i64$hi = $1_1 - Math_imul($0, $3_1) | 0;
i64toi32_i32$HIGH_BITS = 0;
return $0;
}
$2_1 = Math_clz32($3_1) - Math_clz32($1_1) | 0;
if ($2_1 >>> 0 < 31) {
break label$4
}
break label$2;
}
__wasm_intrinsics_temp_i64 = $0 & $2_1;
__wasm_intrinsics_temp_i64$hi = 0;
if (($6_1 | 0) == 1) {
break label$1
}
if ($6_1) {
$2_1 = 31 - Math_clz32($6_1 - 1 ^ $6_1) | 0
} else {
$2_1 = 32
}
$3_1 = $2_1 & 31;
if (($2_1 & 63) >>> 0 >= 32) {
$2_1 = 0;
$0 = $1_1 >>> $3_1 | 0;
} else {
$2_1 = $1_1 >>> $3_1 | 0;
$0 = ((1 << $3_1) - 1 & $1_1) << 32 - $3_1 | $0 >>> $3_1;
}
i64toi32_i32$HIGH_BITS = $2_1;
return $0;
}
$7_1 = $2_1 + 1 | 0;
$5_1 = 63 - $2_1 | 0;
}
$2_1 = $7_1 & 63;
$4_1 = $2_1 & 31;
if ($2_1 >>> 0 >= 32) {
$2_1 = 0;
$9_1 = $1_1 >>> $4_1 | 0;
} else {
$2_1 = $1_1 >>> $4_1 | 0;
$9_1 = ((1 << $4_1) - 1 & $1_1) << 32 - $4_1 | $0 >>> $4_1;
}
$5_1 = $5_1 & 63;
$4_1 = $5_1 & 31;
if ($5_1 >>> 0 >= 32) {
$1_1 = $0 << $4_1;
$0 = 0;
} else {
$1_1 = (1 << $4_1) - 1 & $0 >>> 32 - $4_1 | $1_1 << $4_1;
$0 = $0 << $4_1;
}
if ($7_1) {
$4_1 = $3_1 - 1 | 0;
$8 = $4_1 + 1 | 0;
$5_1 = $4_1;
$4_1 = $6_1 - 1 | 0;
$11_1 = ($4_1 | 0) != -1 ? $8 : $5_1;
while (1) {
$8 = $2_1 << 1 | $9_1 >>> 31;
$2_1 = $9_1 << 1 | $1_1 >>> 31;
$5_1 = $11_1 - ($8 + ($2_1 >>> 0 > $4_1 >>> 0) | 0) >> 31;
$10_1 = $6_1 & $5_1;
$9_1 = $2_1 - $10_1 | 0;
$2_1 = $8 - (($3_1 & $5_1) + ($2_1 >>> 0 < $10_1 >>> 0) | 0) | 0;
$1_1 = $1_1 << 1 | $0 >>> 31;
$0 = $12_1 | $0 << 1;
$8 = $5_1 & 1;
$12_1 = $8;
$7_1 = $7_1 - 1 | 0;
if ($7_1) {
continue
}
break;
};
}
__wasm_intrinsics_temp_i64 = $9_1;
__wasm_intrinsics_temp_i64$hi = $2_1;
i64toi32_i32$HIGH_BITS = $1_1 << 1 | $0 >>> 31;
return $8 | $0 << 1;
}
__wasm_intrinsics_temp_i64 = $0;
__wasm_intrinsics_temp_i64$hi = $1_1;
$0 = 0;
$1_1 = 0;
}
i64toi32_i32$HIGH_BITS = $1_1;
return $0;
}

function __wasm_ctz_i64($0, $1_1) {
var $2_1 = 0, $3_1 = 0;
if ($0 | $1_1) {
$2_1 = $1_1 - 1 | 0;
$3_1 = $0 - 1 | 0;
$2_1 = ($3_1 | 0) != -1 ? $2_1 + 1 | 0 : $2_1;
$3_1 = Math_clz32($0 ^ $3_1) + 32 | 0;
$0 = Math_clz32($1_1 ^ $2_1);
$0 = ($0 | 0) == 32 ? $3_1 : $0;
$1_1 = 63 - $0 | 0;
i64toi32_i32$HIGH_BITS = 0 - ($0 >>> 0 > 63) | 0;
return $1_1;
}
i64toi32_i32$HIGH_BITS = 0;
return 64;
}

function __wasm_i64_mul($0, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8 = 0, $9_1 = 0;
$4_1 = $2_1 >>> 16 | 0;
$5_1 = $0 >>> 16 | 0;
$9_1 = Math_imul($4_1, $5_1);
$6_1 = $2_1 & 65535;
$7_1 = $0 & 65535;
$8 = Math_imul($6_1, $7_1);
$5_1 = ($8 >>> 16 | 0) + Math_imul($5_1, $6_1) | 0;
$4_1 = ($5_1 & 65535) + Math_imul($4_1, $7_1) | 0;
i64toi32_i32$HIGH_BITS = (Math_imul($1_1, $2_1) + $9_1 | 0) + Math_imul($0, $3_1) + ($5_1 >>> 16) + ($4_1 >>> 16) | 0;
return $8 & 65535 | $4_1 << 16;
}

function __wasm_i64_udiv($0, $1_1, $2_1, $3_1) {
$0 = _ZN17compiler_builtins3int4udiv10divmod_u6417h6026910b5ed08e40E($0, $1_1, $2_1, $3_1);
return $0;
}

function __wasm_rotl_i32($0) {
var $1_1 = 0;
$1_1 = $0 & 31;
$0 = 0 - $0 & 31;
return (-1 >>> $1_1 & -2) << $1_1 | (-1 << $0 & -2) >>> $0;
}

function __wasm_rotl_i64($0) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
$4_1 = $0 & 63;
$1_1 = $4_1;
$2_1 = $1_1 & 31;
if ($1_1 >>> 0 >= 32) {
$1_1 = 0;
$2_1 = -1 >>> $2_1 | 0;
} else {
$1_1 = -1 >>> $2_1 | 0;
$2_1 = $1_1 | (1 << $2_1) - 1 << 32 - $2_1;
}
$2_1 = $2_1 & -2;
$3_1 = $4_1 & 31;
if ($4_1 >>> 0 >= 32) {
$1_1 = $2_1 << $3_1;
$2_1 = 0;
} else {
$1_1 = (1 << $3_1) - 1 & $2_1 >>> 32 - $3_1 | $1_1 << $3_1;
$2_1 = $2_1 << $3_1;
}
$6_1 = $2_1;
$2_1 = $1_1;
$5_1 = 0 - $0 & 63;
$1_1 = $5_1;
$0 = $1_1 & 31;
if ($1_1 >>> 0 >= 32) {
$1_1 = -1 << $0;
$3_1 = 0;
} else {
$3_1 = -1 << $0;
$1_1 = $3_1 | (1 << $0) - 1 & -1 >>> 32 - $0;
}
$3_1 = $3_1 & -2;
$4_1 = $5_1 & 31;
if ($5_1 >>> 0 >= 32) {
$0 = 0;
$1_1 = $1_1 >>> $4_1 | 0;
} else {
$0 = $1_1 >>> $4_1 | 0;
$1_1 = ((1 << $4_1) - 1 & $1_1) << 32 - $4_1 | $3_1 >>> $4_1;
}
$1_1 = $1_1 | $6_1;
i64toi32_i32$HIGH_BITS = $0 | $2_1;
return $1_1;
}

// EMSCRIPTEN_END_FUNCS
;
bufferView = HEAPU8;
initActiveSegments(imports);
var FUNCTION_TABLE = [null, $17, $60, $59, $58, $79, $80, $81, $43, $55, $56];
function __wasm_memory_size() {
return buffer.byteLength >> 16;
}

function __wasm_memory_grow(pagesToAdd) {
pagesToAdd = pagesToAdd | 0;
var oldPages = __wasm_memory_size() | 0;
var newPages = oldPages + pagesToAdd | 0;
if ((oldPages < newPages) && (newPages < 65536) && (newPages <= 1536)) {
var newBuffer = new ArrayBuffer(newPages << 16);
var newHEAP8 = new Int8Array(newBuffer);
newHEAP8.set(HEAP8);
HEAP8 = new Int8Array(newBuffer);
HEAP16 = new Int16Array(newBuffer);
HEAP32 = new Int32Array(newBuffer);
HEAPU8 = new Uint8Array(newBuffer);
HEAPU16 = new Uint16Array(newBuffer);
HEAPU32 = new Uint32Array(newBuffer);
HEAPF32 = new Float32Array(newBuffer);
HEAPF64 = new Float64Array(newBuffer);
buffer = newBuffer;
bufferView = HEAPU8;
}
return oldPages;
}

return {
"memory": Object.create(Object.prototype, {
"grow": {
"value": __wasm_memory_grow
}, 
"buffer": {
"get": function () {
return buffer;
}

}
}), 
"_initialize": $1, 
"position": $5, 
"line": $4, 
"multi_pass_load": $15, 
"multi_pass_solve": $30, 
"multi_pass_plan": $16, 
"multi_pass_grade": $9, 
"network": $32, 
"one_pass_load": $41, 
"one_pass_solve": $45, 
"one_pass_plan": $42, 
"one_pass_grade": $33
};
}

return asmFunc(info);
}
