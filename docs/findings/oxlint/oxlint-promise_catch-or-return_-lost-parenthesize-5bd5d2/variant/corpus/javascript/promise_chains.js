const key = "profile";
(store.load(key).then((profile) => {
}));
