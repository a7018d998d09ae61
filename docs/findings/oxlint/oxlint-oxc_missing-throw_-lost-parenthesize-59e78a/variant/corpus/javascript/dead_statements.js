(new Error("closed with a fault"));
