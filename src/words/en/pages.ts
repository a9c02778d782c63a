export const parts = {
  questions: "Questions patients ask",
  somethingElse: "Something else on your mind?",
  reviews: "What patients say",
  sample: "Sample",
  stars: (rating: number): string => `${rating} out of 5 stars`,
  learnMore: "Learn more",
};
