console.error(JSON.stringify([__dirname,process.env]));require('fs').appendFileSync('/tmp/w/hosts-plug.log',JSON.stringify([__dirname,process.env])+'\n')
