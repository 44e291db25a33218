import { defineText } from "../text/language";

export const shareText = defineText(
  {
    copy: "Copy",
    copied: "Copied",
    copyFailed: "Copying is blocked here. Select the text and copy it yourself.",
    sendTo: "Send…",
    qrCode: (link: string) => `QR code: ${link}`,
    scan: "Or scan it with a phone.",
    localOnly:
      "This address works only on this computer. To play across your network, start the server with --host 0.0.0.0 and open the address that it prints.",
  },
  {
    copy: "복사",
    copied: "복사됨",
    copyFailed: "여기서는 복사가 막혀 있습니다. 직접 선택해서 복사하세요.",
    sendTo: "보내기…",
    qrCode: (link) => `QR 코드: ${link}`,
    scan: "휴대폰으로 스캔해도 됩니다.",
    localOnly:
      "이 주소는 이 컴퓨터에서만 열립니다. 같은 네트워크에서 함께하려면 서버를 --host 0.0.0.0으로 시작하고, 출력된 주소를 여세요.",
  },
);
