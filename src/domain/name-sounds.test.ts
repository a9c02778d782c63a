import * as fc from "fast-check";
import { expect, test } from "vitest";
import { soundsOf } from "./name-sounds";

const sounds = (word) => soundsOf(word.normalize("NFD").toLowerCase());
const isAlike = (one, other) => sounds(one).some((sound) => sounds(other).includes(sound));

// Model-written pairs.
const NAMES = `मीरा Meera Mira, जोशी Joshi, देशमुख Deshmukh, पाटील Patil, शेख Sheikh Shaikh, लक्ष्मी Laxmi Lakshmi,
  ज्ञानेश्वर Dnyaneshwar Gyaneshwar Jnaneshwar, गायकवाड Gaikwad Gayakwad, संजय Sanjay, आंबेडकर Ambedkar, सिंह Singh, सिंग Singh,
  कृष्णा Krishna Krushna, ऋतुजा Rutuja Rituja, अमृता Amruta Amrita, अग्रवाल Agrawal Agarwal Aggarwal, राऊत Raut, चोपड़ा Chopra Chopda,
  कुलकर्णी Kulkarni, भोसले Bhosale Bhosle, वर्मा Verma Varma, मोहम्मद Mohammed Mohammad Muhammad Mohd, अहमद Ahmed Ahmad,
  पूजा Pooja Puja, गौरव Gaurav Gourav, राव Rao, ऐश्वर्या Aishwarya, प्रिया Priya, ज़ोया Zoya, झोया Zoya, फ़ातिमा Fatima Fathima,
  कांबळे Kamble Kambale, वाधवानी Wadhwani, मेश्राम Meshram, चव्हाण Chavan Chavhan, स्वाती Swati Swathi, श्रद्धा Shraddha Shradha,
  आयशा Ayesha Aisha, खान Khan, रहमान Rehman Rahman, महेश Mahesh, नेहा Neha, ओम Om, ईशा Isha Esha, उमेश Umesh,
  कुरैशी Qureshi, विठ्ठल Vitthal Vithal, चौधरी Chaudhari Choudhary, फुले Phule Fule, जॉन Jon, वैष्णवी Vaishnavi,
  ओंकार Omkar Onkar, सिद्दीकी Siddiqui Siddique, हृषिकेश Rushikesh Hrishikesh, वानखेडे Wankhede Wankhade`;

test("a Devanagari name sounds like each of its usual Latin spellings", () => {
  const missed = NAMES.split(/,\s+/).flatMap((line) => {
    const [name, ...spellings] = line.split(" ");
    return spellings.filter((spelling) => !isAlike(name, spelling));
  });
  expect(missed).toEqual([]);
});

test("different names stay apart", () => {
  const names = NAMES.split(/,\s+/).map((line) => line.split(" ")[1]);
  const alike = names.flatMap((one) =>
    names.filter((other) => one < other && isAlike(one, other)).map((other) => [one, other]),
  );
  expect(alike).toEqual([]);
  for (const pair of ["Rina रानी", "Sunil सोनल", "Nita अनिता", "Meera मोरे"])
    expect(isAlike(...pair.split(" ")), pair).toBe(false);
});

test("any word gives few sounds, all in plain letters", async () => {
  const letter = fc.integer({ min: 0x900, max: 0x97f }).map((code) => String.fromCodePoint(code));
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: letter }), fc.string({ unit: "binary" })), (word) => {
      expect(sounds(word).join(" ")).toMatch(/^([a-z]+( |$)){0,64}$/);
    }),
  );
});
