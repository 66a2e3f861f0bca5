lockstep_tablegen(lockstep-dialects gml_st/GmlSt.td dialect typedef op)
lockstep_tablegen(lockstep-dialects thlo/Thlo.td dialect op)
