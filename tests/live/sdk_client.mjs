// matrix-js-sdk as one user's device. sdk_client.py runs it in the folder that holds node_modules.
// Both ways, a line is one JSON object: requests come in, and their answers and the timeline go out.
import { Console } from "node:console";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

globalThis.console = new Console(process.stderr);
const require = createRequire(`${process.cwd()}/`);
const sdk = require("matrix-js-sdk");
const { EventShieldReason, OnlySignedDevicesIsolationMode } = require("matrix-js-sdk/lib/crypto-api/index.js");
const { encryptAttachment } = require("matrix-encrypt-attachment");

let client, storageKey;
const tell = (news) => process.stdout.write(`${JSON.stringify(news)}\n`);

async function show(event) {
  const isLocalEcho = event.status !== null;
  if (isLocalEcho) return;
  const info = await client.getCrypto().getEncryptionInfoForEvent(event);
  const source = {
    ...event.event,
    type: event.getType(),
    content: event.isDecryptionFailure() ? {} : event.getOriginalContent(),
    failure: event.decryptionFailureReason,
    warning: EventShieldReason[info?.shieldReason] ?? null,
  };
  tell({ room: event.getRoomId(), source });
}

const actions = {
  async start({ login, strict }) {
    const getSecretStorageKey = async ({ keys }) => [Object.keys(keys)[0], storageKey.privateKey];
    client = sdk.createClient({ ...login, cryptoCallbacks: { getSecretStorageKey } });
    await client.initRustCrypto({ useIndexedDB: false });
    const crypto = client.getCrypto();
    if (strict) crypto.setDeviceIsolationMode(new OnlySignedDevicesIsolationMode());
    client.on(sdk.ClientEvent.Event, (event) => event.isState() && show(event));
    client.on(sdk.RoomEvent.Timeline, (event) => !event.isState() && !event.isEncrypted() && show(event));
    client.on(sdk.MatrixEventEvent.Decrypted, show);
    client.on(sdk.ClientEvent.ReceivedToDeviceMessage, ({ message }) => tell({ room: "", source: message }));
    await Promise.all([once(client, sdk.ClientEvent.Sync), client.startClient()]);
    await crypto.bootstrapCrossSigning({ authUploadDeviceSigningKeys: (upload) => upload(null) });
  },

  async setUpRecovery({ phrase }) {
    const crypto = client.getCrypto();
    storageKey = await crypto.createRecoveryKeyFromPassphrase(phrase ?? undefined);
    await crypto.bootstrapSecretStorage({ createSecretStorageKey: async () => storageKey });
    return storageKey.encodedPrivateKey;
  },

  async resetIdentity({ auth }) {
    const authUploadDeviceSigningKeys = (upload) => upload(auth);
    await client.getCrypto().bootstrapCrossSigning({ setupNewCrossSigning: true, authUploadDeviceSigningKeys });
  },

  async seesSigned({ user, device }) {
    return (await client.getCrypto().getDeviceVerificationStatus(user, device))?.signedByOwner ?? false;
  },

  async send({ room, kind, content }) {
    return (await client.sendEvent(room, kind, content)).event_id;
  },

  async upload({ base64 }) {
    const { data, info } = await encryptAttachment(Buffer.from(base64, "base64"));
    return { ...info, url: (await client.uploadContent(Buffer.from(data))).content_uri };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, action, ...request } = JSON.parse(line);
  await actions[action](request).then(
    (result) => tell({ id, result }),
    (error) => tell({ id, error: error.stack }),
  );
}
process.exit();
