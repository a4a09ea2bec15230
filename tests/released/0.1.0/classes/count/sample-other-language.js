console.log("1\n2\n3");
